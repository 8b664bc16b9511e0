"""Click to paint for the scoreboard, its games and the variable lab."""

from clicks import Case, main


def showing(widget: str) -> str:
    return f"from bacc_learn import bets, player, widgets\nwidgets.{widget}"


CASES = [
    Case(
        "Scoreboard: deal a coup",
        showing("Scoreboard(seed=1)"),
        control="text=Deal a coup",
        watch=".bl-svg",
        limit=2,
    ),
    Case(
        "GuessTheNext: guess",
        showing("GuessTheNext(seed=1)"),
        control="text=Guess Banker",
        watch=".bl-svg",
        limit=2,
    ),
    Case(
        "RealOrMadeUp: add a result",
        showing("RealOrMadeUp(seed=1)"),
        control="text=Add Banker",
        watch=".bl-svg",
        limit=2,
    ),
    Case(
        "VariableLab: a stake",
        showing("VariableLab(bets.banker(), bets.player(), bets.dragon_bonus(player))"),
        control='[role=slider][aria-label="Stake on Player bet"]',
        watch=".bl-chart img",
        limit=6,
    ),
]

if __name__ == "__main__":
    main(CASES)

"""Click to paint for card removal and chemin de fer."""

from clicks import Case, main

CASES = [
    Case(
        "CardRemoval: take a card out",
        "from bacc_learn.widgets import CardRemoval\nCardRemoval(decks=12)",  # enough fours
        control="[role=gridcell] >> nth=3",
        watch="table",
        limit=2,
    ),
    Case(
        "CardRemoval: deal a coup",
        "from bacc_learn.widgets import CardRemoval\nCardRemoval(seed=1)",
        control="button:text-is('Deal a coup')",
        watch="table",
        limit=2,
    ),
    Case(
        "BestPlay slider",
        "from bacc_learn.widgets import BestPlay\nBestPlay()",
        control='[role=slider][aria-label="Player: 5"]',
        watch=".bl-chart img",
        limit=6,
    ),
]

if __name__ == "__main__":
    main(CASES)

import pytest

import bacc_learn as bl

# Typed from the printed rules. Columns: Player's third card 0 to 9, then "Player stood".
BANKER = """
0 DDDDDDDDDD D
1 DDDDDDDDDD D
2 DDDDDDDDDD D
3 DDDDDDDD-D D
4 --DDDDDD-- D
5 ----DDDD-- D
6 ------DD-- -
7 ---------- -
"""
THIRDS = [*range(10), None]
CELLS = [
    (int(row[0]), third, mark == "D")
    for row in BANKER.strip().splitlines()
    for third, mark in zip(THIRDS, row[2:].replace(" ", ""), strict=True)
]
STANDARD = bl.Tableau.standard()


def worth(value):
    return {0: "K", 1: "A"}.get(value, str(value))


def test_every_cell_of_bankers_rule():
    assert len(CELLS) == 88
    assert [(t, c, STANDARD.banker_draws(t, c)) for t, c, _ in CELLS] == CELLS


def test_a_dealt_coup_obeys_every_cell():
    for total, third, draws in CELLS:
        player = "6" if third is None else "3"
        coup = bl.deal([player, worth(total), "K", "K", worth(third or 0), "2"])
        assert (coup.player.third, coup.banker.draws) == (third, draws)
        assert [step.cell for step in coup.steps if step.cell] == [(total, third)]


def test_players_rule():
    assert [t for t in range(10) if STANDARD.player_draws(t)] == [0, 1, 2, 3, 4, 5]


def test_presets():
    copies, inverted = bl.Tableau.banker_copies_player(), bl.Tableau.rows_5_and_6_inverted()
    for total, third, draws in CELLS:
        assert copies.banker_draws(total, third) == (total <= 5)
        flipped = total in (5, 6) and third is not None
        assert inverted.banker_draws(total, third) == (draws != flipped)


def test_editing_makes_an_equal_hashable_copy():
    mine = STANDARD.with_banker(4, 1, draws=True).with_player(5, draws=False)
    assert (mine.banker_draws(4, 1), mine.player_draws(5)) == (True, False)
    assert (STANDARD.banker_draws(4, 1), STANDARD.player_draws(5)) == (False, True)
    back = mine.with_banker(4, 1, draws=False).with_player(5, draws=True)
    assert len({STANDARD, mine, back}) == 2
    assert eval(repr(mine), {"Tableau": bl.Tableau}) == mine


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: STANDARD.banker_draws(6, 10), "not 10: tens and court cards count 0"),
        (lambda: STANDARD.banker_draws(6, "K"), "not 'K'"),
        (lambda: STANDARD.with_banker(8, 1, draws=True), "8 and 9 are naturals"),
        (lambda: STANDARD.with_player(5, draws="no"), "draws='no'"),
        (lambda: bl.deal("9 9 K K", tableau="standard"), "Tableau.standard"),
    ],
)
def test_slips(slip, message):
    with pytest.raises((TypeError, ValueError), match=message):
        slip()

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bacc_learn as bl

streaky = st.lists(st.tuples(st.sampled_from("BPT"), st.integers(1, 12)), max_size=16).map(
    lambda runs: "".join(letter * length for letter, length in runs)
)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def rows(road):
    return str(road).split("\n")


def test_the_bead_plate_runs_down_and_then_right():
    assert rows(bl.roads("BPTTBBPT").bead_plate) == ["BP", "PT", "T.", "T.", "B.", "B."]


def test_the_big_road_has_a_column_for_each_streak():
    assert rows(bl.roads("BBPTPPB").big_road) == ["BPB", "BP.", ".P.", "...", "...", "..."]


def test_a_long_streak_turns_right_and_never_drops_again():
    board = bl.roads("B" * 7 + "P" * 9 + "B" * 5)
    assert rows(board.big_road) == ["BPB...", "BPB...", "BPB...", "BPBB..", "BPPPPP", "BB...."]


def test_after_a_turn_in_the_top_row_the_next_streak_starts_beyond_it():
    lengths = (12, 10, 8, 6, 4, 3, 1)
    board = bl.roads("".join("BP"[n % 2] * length for n, length in enumerate(lengths)))
    assert rows(board.big_road) == [
        "BPBPBPPPB",
        "BPBPBBB..",
        "BPBPPPP..",
        "BPBBBBB..",
        "BPPPPPP..",
        "BBBBBBB..",
    ]


def test_ties_mark_the_latest_cell_or_else_the_first():
    assert [entry.ties for entry in bl.roads("TTBTPPTTB").big_road.entries] == [3, 0, 2, 0]


@pytest.mark.parametrize("results", ["", "TT", []])
def test_an_empty_road_still_has_six_rows(results):
    assert rows(bl.roads(results).big_road) == ["."] * 6


def test_the_derived_roads_of_a_worked_case():
    board = bl.roads("BPPBTBBPBBPP")
    assert board.streaks == (1, 2, 3, 1, 2, 2)
    assert board.big_eye_boy.marks == "bbrbbbbbr"
    assert board.small_road.marks == "brbbrbb"
    assert board.cockroach_pig.marks == "rrrr"
    assert rows(board.small_road)[:2] == ["brbrb", "..b.b"]


@seeded
@given(streaky)
def test_derived_marks_agree_with_reading_the_grid(text):
    """As a person does it: are the cell to the left, and the one above that, alike?"""
    board, cells, column, row, last = bl.roads(text), set(), -1, 0, None
    marks = {1: "", 2: "", 3: ""}
    for letter in text.replace("T", ""):
        for back in marks:
            if column >= back:
                alike = ((column - back, row + 1) in cells) == ((column - back, row) in cells)
                marks[back] += "r" if alike == (letter == last) else "b"
        column, row = (column, row + 1) if letter == last else (column + 1, 0)
        cells.add((column, row))
        last = letter
    derived = (board.big_eye_boy, board.small_road, board.cockroach_pig)
    assert [road.marks for road in derived] == list(marks.values())


@seeded
@given(streaky)
def test_no_mark_is_lost_or_covered(text):
    board = bl.roads(text)
    assert board.bead_plate.marks == text
    assert board.big_road.marks == text.replace("T", "")
    for road in (board.bead_plate, board.big_road, board.big_eye_boy, board.cockroach_pig):
        assert sorted(filter(str.isalpha, str(road))) == sorted(road.marks)


@pytest.mark.parametrize(
    "results",
    ["bpt", "B, P; T", "B-P-T\r\n", "Banker player TIE", "BankerPlayerTie", ["B", "Player", "t"]],
)
def test_results_are_read_as_people_type_them(results):
    assert bl.roads(results).winners == ("Banker", "Player", "Tie")


def test_coups_winners_and_a_simulation_give_the_same_roads():
    shoe, run = bl.Shoe(seed=3), bl.simulate(30, seed=3)
    coups = [shoe.deal() for _ in range(30)]
    board = bl.roads(coup.winner for coup in coups)
    assert len(board.winners) == 30
    assert board == bl.roads(coups) == bl.roads(run) == bl.roads(run.values(bl.winner))


@pytest.mark.parametrize(
    ("results", "error", "quoted"),
    [
        ("BB Bank", ValueError, "'Bank'"),
        ("BP" * 20 + "X", ValueError, "'X'"),
        (["B", 7], ValueError, "7"),
        (5, TypeError, "5"),
        ({"B"}, TypeError, "{'B'}"),
    ],
)
def test_bad_results_are_quoted(results, error, quoted):
    with pytest.raises(error, match=quoted):
        bl.roads(results)

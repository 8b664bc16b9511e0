"""Click to paint for an exercise: python benchmarks/clicks_course.py"""

from clicks import Case, main

EXERCISES = """
from bacc_learn.course import Cells, Number, exercise, question
@question
def number(draw):
    return Number("What is half of 1?", 0.5, solution="It is a half.")
@question
def cells(draw):
    return Cells("Pick the ties.", lambda a, b: a == b, rows=range(10), columns=range(10))
"""
# Another answer is typed after each press, so that each press is a new try, and is saved.
TRYING = """
card = exercise("number")
card._field.put("2")
card._check_button.on_click(lambda _: card._field.put(str(int(card._field.get()) + 1)))
card
"""
CASES = [
    Case("Exercise: Check", EXERCISES + TRYING, "button:text('Check')", ".bl-wrong", limit=2),
    Case(
        "Exercise: pick a cell",
        EXERCISES + "exercise('cells')",
        "[role=gridcell] >> nth=53",
        "[role=grid]",
        limit=2,
    ),
]

if __name__ == "__main__":
    main(CASES)

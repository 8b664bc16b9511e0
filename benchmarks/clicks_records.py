"""Click to paint in the widgets of lessons 15 and 16."""

from clicks import Case, main

TESTS = "from bacc_learn.widgets import ShoeTests\nShoeTests(seed=1)"
AUDIT = """
import bacc_learn as bl
from bacc_learn.widgets import AuditMap
run = bl.simulate(2000, seed=1, tableau=bl.Tableau.rows_5_and_6_inverted())
run.to_csv("dealer.csv", overwrite=True)
AuditMap(bl.read_coups("dealer.csv"), coups=200, tableau=bl.Tableau.standard())
"""


def slider(label: str) -> str:
    return f'[role=slider][aria-label="{label}"]'


CASES = [
    Case("ShoeTests coups", TESTS, control=slider("Coups a test"), watch=".widget-html", limit=2),
    Case("ShoeTests level", TESTS, control=slider("Level"), watch=".widget-html", limit=2),
    Case("ShoeTests run", TESTS, control="text=Run 20 tests", watch=".widget-html", limit=2),
    Case("AuditMap slider", AUDIT, control=slider("Coups watched"), watch="[role=grid]", limit=2),
]

if __name__ == "__main__":
    main(CASES)

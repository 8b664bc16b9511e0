"""Click to paint for SampleSpace, Tree and WhichShoe."""

from clicks import Case, main

SETUP = """
import bacc_learn as bl
from bacc_learn import banker, player
from bacc_learn.widgets import SampleSpace, Tree, WhichShoe
"""
SPACE = SETUP + "SampleSpace(a=player.natural, b=banker.wins)"
TREE = SETUP + "Tree(banker.natural, bl.winner)"
MYSTERY = SETUP + "mystery = WhichShoe(seed=1)\nmystery.deal(40)\nmystery"

CASES = [
    Case(
        "SampleSpace cell", SPACE, control="[role=gridcell] >> nth=0", watch=".widget-html", limit=2
    ),
    Case("Tree path", TREE, control=".bl-tree button >> nth=0", watch=".widget-html", limit=2),
    Case("Tree reversal", TREE, control="text=Reverse the order", watch=".bl-tree", limit=2),
    Case("WhichShoe coup", MYSTERY, control="text=Next coup", watch=".widget-html", limit=2),
    Case("WhichShoe prior", MYSTERY, control="[role=slider]", watch=".widget-html", limit=2),
]

if __name__ == "__main__":
    main(CASES)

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
    Case("SampleSpace cell", SPACE, control="[role=gridcell] >> nth=0", watch=".widget-html"),
    Case("Tree path", TREE, control=".bl-tree button >> nth=0", watch=".widget-html"),
    Case("Tree reversal", TREE, control="text=Reverse the order", watch=".bl-tree"),
    Case("WhichShoe coup", MYSTERY, control="text=Next coup", watch=".widget-html"),
    Case("WhichShoe prior", MYSTERY, control="[role=slider]", watch=".widget-html"),
]

if __name__ == "__main__":
    main(CASES)

"""Click to paint for the sliders of ManyCoups, LongRun and BankrollPaths."""

from clicks import Case, main

IMPORTS = """from bacc_learn import Bankroll, bets
from bacc_learn.widgets import BankrollPaths, LongRun, ManyCoups
"""


def slider(name, widget, label="Coups"):
    control = f'[role=slider][aria-label="{label}"]'
    return Case(name, IMPORTS + widget, control=control, watch=".bl-chart img", limit=6)


CASES = [
    slider("ManyCoups, counts", 'ManyCoups("count", curve="Poisson")'),
    slider("ManyCoups, sums", 'ManyCoups("sum", n=200, curve="normal")'),
    slider("LongRun, running means", "LongRun()"),
    slider("LongRun, sampling", 'LongRun(show="sampling")'),
    slider("LongRun, intervals", 'LongRun(show="intervals")'),
    slider("BankrollPaths", "BankrollPaths()", "Units at start"),
    slider(
        "BankrollPaths, martingale on Banker",
        'BankrollPaths(Bankroll(20, goal=40, system="martingale", bet=bets.banker()))',
        "Units at start",
    ),
]

if __name__ == "__main__":
    main(CASES)

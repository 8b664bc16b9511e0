"""2,000 bankrolls of 1,000 coups each must take no longer than the baseline's 250,000 coups.

The bankrolls are too large to be ruined, so that every one of the 2,000,000 coups is played.
Usage: python benchmarks/bankrolls.py
"""

import statistics
import sys
import time
from functools import partial

import baseline

from bacc_learn import Bankroll, bets

BANKROLLS, COUPS, BASELINE_COUPS, REPEATS = 2_000, 1_000, 250_000, 5


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def measure(system, bet):
    """Median seconds for the bankrolls and for the baseline, timed turn about."""
    bankroll = Bankroll(1_000_000, coups=COUPS, system=system, bet=bet, limit=100)
    ours, theirs = [], []
    for seed in range(REPEATS):
        seconds, outlook = timed(partial(bankroll.simulate, BANKROLLS, seed=seed))
        assert outlook.coups == COUPS
        ours.append(seconds)
        seconds, wins = timed(partial(baseline.simulate, 3_000))
        theirs.append(seconds * BASELINE_COUPS / sum(wins.values()))
    return statistics.median(ours), statistics.median(theirs)


def main():
    worst = 0
    for system in ("flat", "martingale"):
        for bet in (bets.player(), bets.banker()):
            ours, theirs = measure(system, bet)
            worst = max(worst, ours / theirs)
            print(
                f"{system}, {bet}: {ours:.3f} s; baseline {theirs:.3f} s; "
                f"ratio {ours / theirs:.2f} (target: at most 1)"
            )
    return worst > 1


if __name__ == "__main__":
    sys.exit(main())

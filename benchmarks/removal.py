"""The exact edge before each coup of 1,000 shoes: python benchmarks/removal.py

The target is the time that baseline.py needs for 5 million coups. Each case runs in a fresh
process, so that it pays for dealing the shoes and for every table that it builds.
"""

import subprocess
import sys
import time

import baseline

SHOES, BASELINE_COUPS = 1000, 5_000_000
CASES = {
    "Banker": "[bets.banker()]",
    "Banker, Player and Tie": "[bets.banker(), bets.player(), bets.tie()]",
    "Dragon Bonus": "[bets.dragon_bonus(bl.player)]",
    "Either Pair (by rank)": "[bets.either_pair()]",
}
PROGRAM = """
import time, bacc_learn as bl
from bacc_learn import bets
start = time.perf_counter()
shoes = bl.follow_shoes({shoes}, decks=8, seed=1)
means = [shoes.means(bet) for bet in {bets}]
print(time.perf_counter() - start, len(means[0]))
"""


def baseline_seconds() -> float:
    """Scaled up from about 800,000 coups."""
    start = time.perf_counter()
    coups = sum(baseline.simulate(10_000).values())
    return (time.perf_counter() - start) * BASELINE_COUPS / coups


def main() -> int:
    allowed, ratios = baseline_seconds(), []
    print(f"{'baseline, 5 million coups':28} {allowed:6.2f} s")
    for name, bets in CASES.items():
        program = PROGRAM.format(shoes=SHOES, bets=bets)
        seconds, coups = subprocess.check_output([sys.executable, "-c", program]).split()
        ratios.append(float(seconds) / allowed)
        print(
            f"{name:28} {float(seconds):6.2f} s for {int(coups):,} coups of 8 decks: "
            f"{ratios[-1]:.2f} of the baseline (target: at most 1)",
            flush=True,
        )
    return int(max(ratios) > 1)


if __name__ == "__main__":
    sys.exit(main())

"""Estimates from a sample of coups, and their 95% intervals."""

import math
from collections.abc import Mapping
from typing import Any, Self

Z = 1.959963984540054  # 95% of the normal curve lies within Z standard deviations of its mean


class Estimate(float):
    """A number worked out from `n` coups. `low` to `high` is its 95% interval.

    It formats and calculates as a plain float.

    >>> estimate_share(459, 1000)
    0.459, give or take 0.031 (95% interval 0.428 to 0.490; 1,000 coups)
    """

    low: float
    high: float
    n: int
    _trial = "coup"  # what `n` counts
    _question = ""  # shown before the number in a notebook

    def __new__(cls, value: float, low: float, high: float, n: int) -> Self:
        estimate = super().__new__(cls, value)
        estimate.low, estimate.high, estimate.n = low, high, n
        return estimate

    def __getnewargs__(self) -> Any:
        return float(self), self.low, self.high, self.n

    def _answering(self, question: str) -> Self:
        self._question = question
        return self

    def __repr__(self) -> str:
        value, margin, low, high = rounded(self)
        trials = f"{self.n:,} {self._trial}{'s' * (self.n != 1)}"
        return f"{value}, give or take {margin} (95% interval {low} to {high}; {trials})"


def rounded(estimate: Estimate) -> list[str]:
    """The value, margin, low and high, with only the places that the margin can vouch for."""
    margin = max(estimate.high - estimate, estimate - estimate.low)
    places = max(0, 1 - math.floor(math.log10(margin))) if margin else 2
    return [f"{number:.{places}f}" for number in (estimate, margin, estimate.low, estimate.high)]


def estimate_share(hits: int, n: int) -> Estimate:
    """Wilson's interval with a continuity correction, which holds up even with no hits."""

    def end(count: float, sign: int) -> float:
        spread = Z * math.sqrt(count * (n - count) / n + Z**2 / 4)
        return (count + Z**2 / 2 + sign * spread) / (n + Z**2)

    low = end(hits - 0.5, -1) if hits > 0 else 0.0
    high = end(hits + 0.5, +1) if hits < n else 1.0
    return Estimate(hits / n, low, high, n)


def estimate_mean(counts: Mapping[float, int], least: float, most: float) -> Estimate:
    """The mean of some values, which could have been anything from `least` to `most`.

    The textbook interval is far too narrow when a rare, large payout has not come up yet.
    So each end is worked out as if that end's extreme had come up twice more.
    """

    def end(extreme: float, sign: int) -> float:
        mean, variance, n = _moments([*counts.items(), (extreme, 2)])
        return mean + sign * Z * math.sqrt(variance / n)

    mean, _, n = _moments(list(counts.items()))
    return Estimate(mean, max(least, end(least, -1)), min(most, end(most, +1)), n)


def _moments(counts: list[tuple[float, int]]) -> tuple[float, float, int]:
    n = sum(count for _, count in counts)
    mean = math.fsum(value * count for value, count in counts) / n
    return mean, math.fsum((value - mean) ** 2 * count for value, count in counts) / n, n

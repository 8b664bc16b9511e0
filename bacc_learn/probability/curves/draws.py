"""Numbers drawn at random from a curve, and the checks that a curve and its draws share."""

import math
from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from bacc_learn.kit.words import counted
from bacc_learn.probability.core.answers import Asked, Rounded, answering
from bacc_learn.probability.core.approximate import Approximate
from bacc_learn.probability.core.chances import read_chance
from bacc_learn.probability.core.estimate import Estimate
from bacc_learn.probability.core.exact_number import Exact, as_meant
from bacc_learn.probability.core.measures import Sampling, Weights
from bacc_learn.probability.curves.shapes import CurveShape

_LARGEST = 10**50  # a float can still hold its fourth power, which a variance's error needs


class _Brief(float):
    def __repr__(self) -> str:
        return f"{self:.6g}"


class SixFigures(Rounded, _Brief):
    """Shows six figures wherever it is printed, as its last digits vary between machines.

    The repr comes after `Rounded` among its bases, so that a notebook still shows the question.
    """


def point(number: object, name: str) -> Any:
    """A place on the number line, as the fraction that was meant. It may be infinite."""
    if isinstance(number, bool) or not isinstance(number, Real):
        raise TypeError(f"{name} must be one number, such as 2 or 0.5, not {number!r:.60}.")
    if number != number:
        raise ValueError(f"{name} must be a number, such as 2 or 0.5, not nan.")
    if number in (math.inf, -math.inf):
        return float(number)
    meant = Fraction(as_meant(number))
    # Beside a steep end, 0.999999999999994 is a long way from 1, so only round what is plainly so.
    is_tidied = isinstance(number, float) and float(meant) != number
    if is_tidied and (abs(meant) == 1 or not math.isclose(meant, number, rel_tol=1e-15)):
        meant = Fraction(float(number))
    if abs(meant) > _LARGEST:
        raise ValueError(f"{name} is past the limit of 1e50. Measure in larger units.")
    return meant


def point_text(number: Any) -> str:
    """A number in full if it could have been typed, and otherwise to six figures."""
    typed, short = f"{float(number):.12g}", f"{float(number):.6g}"
    if float(typed) == float(number):
        return typed
    return repr(float(number)) if short == "1" else short


def stretch(low: object, high: object) -> tuple[Any, Any]:
    """The two ends of an area. One that is left out is infinitely far off."""
    left = -math.inf if low is None else point(low, "low")
    right = math.inf if high is None else point(high, "high")
    if left > right:
        raise ValueError(
            f"low is {point_text(left)}, which is above high, {point_text(right)}. "
            "Give the smaller end first."
        )
    return left, right


def stretch_text(low: Any, high: Any, name: str = "X") -> str:
    """The event that a variable lies between two ends."""
    if low == high:
        return f"{name} is infinite" if math.isinf(low) else f"{name} = {point_text(low)}"
    if high == math.inf:
        return f"{name} is anything" if low == -math.inf else f"{name} ≥ {point_text(low)}"
    return ("" if low == -math.inf else f"{point_text(low)} ≤ ") + f"{name} ≤ {point_text(high)}"


def checked_share(share: object) -> Fraction:
    """Unlike a probability that is a remainder, a share a hair from 0 or 1 means what it says."""
    tidied = read_chance(share, "A share")
    return point(share, "share") if 0 < cast(float, share) < 1 else tidied


def answer(measure: str, about: str, number: Any) -> Any:
    """A short fraction stays exact, and anything else shows six figures."""
    if isinstance(number, Approximate):
        return answering(Asked(measure, about), Approximate(number, number.error))
    is_short = isinstance(number, int | Fraction) and number.denominator <= 10**6
    shown = Exact(number) if is_short else SixFigures(float(number) + 0.0)  # never -0
    return answering(Asked(measure, about), shown)


def no_moment(curve: str, moment: str) -> str:
    return (
        f"{curve} has no finite {moment}: its tails are too heavy. Ask for its median or its "
        "quantiles, which every curve has."
    )


def _ranks_around(share: float, n: int) -> tuple[int, int]:
    """The ranks of two draws that have a quantile between them at least 95 times in 100.

    Whatever the curve, the number of draws below its quantile is binomial.
    """
    from scipy.special import bdtr

    few, many = (
        bisect_left(range(n), tail, key=lambda count: bdtr(count, n, share))
        for tail in (0.025, 0.975)
    )
    return few, many + 1


class CurveDraws:
    """Numbers drawn at random from a curve. They answer its questions with estimates.

    Attributes `values` (a NumPy array, in the order drawn) and `name` (the curve's) say what
    was drawn.
    """

    def __init__(self, values: NDArray[np.float64], name: str, shape: CurveShape) -> None:
        self.values, self.name, self._shape = values, name, shape
        self._measures = Sampling("draw", [(end,) for end in shape.reach()].copy)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        return f"{counted(len(self), 'draw')} from {self.name}"

    def area(self, low: float | None = None, high: float | None = None) -> Estimate:
        """The share of the draws between two numbers, with its likely error."""
        left, right = stretch(low, high)
        inside = (float(left) <= self.values) & (self.values <= float(right))
        share = self._measures.share(int(inside.sum()), len(self))
        return answering(Asked("P", stretch_text(left, right)), share)

    def cdf(self, x: float) -> Estimate:
        """The share of the draws that are this number or less, with its likely error."""
        return self.area(high=point(x, "x"))

    def quantile(self, share: float) -> Estimate:
        """The least draw that this share of the draws do not pass, with its likely error."""
        wanted, n = checked_share(share), len(self)
        first, last = _ranks_around(float(wanted), n)
        if first < 1 or last > n:
            raise ValueError(
                f"The {point_text(wanted)} quantile may well lie beyond {counted(n, 'draw')}. "
                "Draw more, or ask for a share nearer 0.5. The numbers drawn are in .values."
            )
        ranks = np.array([math.ceil(wanted * n), first, last])
        value, low, high = np.sort(self.values)[ranks - 1].tolist()
        found = Estimate(value, low, high, n, "draw")
        return answering(Asked("quantile", point_text(wanted)), found)

    def median(self) -> Estimate:
        """The middle draw, with its likely error."""
        return answering(Asked("median", "X"), self.quantile(0.5))

    def mean(self) -> Estimate:
        """The mean of the draws, with its likely error."""
        self._check_finite(0, "mean")
        return answering(Asked("E", "X"), self._measures.mean(self._weights))

    def var(self) -> Estimate:
        """The variance of the draws, with its likely error."""
        self._check_finite(1, "variance")
        return answering(Asked("Var", "X"), self._measures.covariance(self._weights))

    def sd(self) -> Estimate:
        """The standard deviation of the draws, with its likely error."""
        self._check_finite(1, "variance")
        return answering(Asked("SD", "X"), self._measures.sd(self._weights))

    def _check_finite(self, place: int, name: str) -> None:
        if not math.isfinite(self._shape.moments()[place]):
            raise ValueError(f"{no_moment(self.name, name)} The numbers drawn are in .values.")

    @cached_property
    def _weights(self) -> Weights:
        return Counter(zip(self.values.tolist()))

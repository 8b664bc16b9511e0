"""Drag a test's threshold, and watch one error grow as the other shrinks."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from numbers import Real
from typing import Any

import anywidget
import traitlets

from bacc_learn.kit.arguments import at_most
from bacc_learn.kit.random_draws import seeds, uniform
from bacc_learn.pictures.kit import svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.prose import note, paragraph
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.estimate import estimate_share, margin_text
from bacc_learn.probability.inference.critical_region import (
    CriticalRegion,
    critical_region,
    region_text,
)
from bacc_learn.probability.trials.questions import count_of
from bacc_learn.widgets.events.words import exact_values
from bacc_learn.widgets.evidence.two_errors.picture import (
    WIDEST,
    CountRow,
    plane_of,
    two_errors_svg,
)
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.assets import script
from bacc_learn.widgets.kit.panel import FigurePanel

TESTS = 1000  # of each hypothesis, at each press
SIZES = (5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000)
LEVELS = (0.001, 0.01, 0.025, 0.05, 0.1, 0.2)
SIGNS = {"lower": "<", "upper": ">", "both": "≠"}
_SHOWN_WHOLE = 30  # past this many trials, the axis leaves out counts that hardly ever come
_HARDLY_EVER = 1e-5
_PILES = 10  # pictures of a press's tests as they pile up


class Thresholds(anywidget.AnyWidget):
    """The picture, and the critical values that it lets one move. −1 and n + 1 mean none."""

    _esm = script("widgets/evidence/two_errors/script.js")
    drawing = traitlets.Unicode().tag(sync=True)
    room = traitlets.Int(WIDEST).tag(sync=True)
    lower = traitlets.Int().tag(sync=True)
    upper = traitlets.Int().tag(sync=True)


class TwoErrors(FigurePanel):
    """Drag the threshold of a binomial test, and see the probabilities of its two errors.

    The upper bars are the number of successes if the null hypothesis is true, and the lower ones
    if it is false. The threshold starts at the edge of `bl.critical_region`. Drag it, or give it
    the focus and use the arrow keys.

    Args:
        n: the sample size, up to 1,000. If left out, it is 20.
        null: the probability of a success that the null hypothesis claims, from 0.01 to 0.99. If
            left out, it is 0.5.
        truth: the real probability of a success, from 0.01 to 0.99. If left out, it is 0.7.
        tail: "upper", "lower" or "both". If left out, it is "upper".
        seed: any whole number, to deal the same tests every time. If left out, they differ.

    >>> TwoErrors(50, null=1 / 6, truth=0.25)
    <Two errors: run this cell to play>
    """

    def __init__(
        self,
        n: int = 20,
        *,
        null: float | Fraction = 0.5,
        truth: float | Fraction = 0.7,
        tail: str = "upper",
        seed: int | None = None,
    ) -> None:
        n = at_most(n, "n", SIZES[-1])
        self._claimed, self._real = _chance(null, "null"), _chance(truth, "truth")
        critical_region(count_of(self._claimed, n), tail=tail)  # it refuses a wrong tail
        self._random = seeds(seed)
        super().__init__("Two errors", css="widgets/evidence/two_errors/style.css")
        sizes = menus.scale(SIZES, n)
        tails = {f"p {sign} {self._claimed:.4g}": name for name, sign in SIGNS.items()}
        levels = {f"{100 * level:g}%": level for level in LEVELS}
        self._n = controls.stepped_slider(
            self, "Sample size", sizes, self._resize, value=n, any_whole=True
        )
        self._truth = controls.slider(
            self, "True probability", self._retell, value=self._real, low=0.01, high=0.99, step=0.01
        )
        self._tail = controls.choice(
            self, "Alternative", tails, self._fit, value=tail, buttons=True
        )
        self._level = controls.choice(self, "Level", levels, self._fit, value=0.05)
        self._thresholds, self._view = Thresholds(), controls.steady_view()
        self._thresholds.observe(self.frame.guard(self._dragged), ["lower", "upper"])
        self._thresholds.observe(self.frame.guard(lambda _: self._draw()), "room")
        fit = controls.button(self, "Fit the level", self._fit)
        deal = controls.button(self, f"Deal {TESTS:,} tests", self._deal, primary=True)
        clear = controls.button(self, "Clear", self._clear)
        more = controls.more(fit, self._truth, self._tail, self._level, clear)
        self._show(controls.row(self._n, deal, more), self._thresholds, self._view)
        self._resize()

    def _figure(self) -> Figure:
        return traced(self._drawing(WIDEST), title=self._rule)

    def _resize(self, _: object = None) -> None:
        self._count()
        self._fit()

    def _retell(self, truth: float) -> None:
        """The truth is no part of the test, so the thresholds stay where they are."""
        self._real = round(truth, 9)
        self._count()
        self._choose_axis()
        self._draw()

    def _dragged(self, change: dict[str, Any]) -> None:
        if self.frame.is_quiet:
            return
        # A move can cross with a change of the axis or of the other threshold.
        least, most = self._reach(change["name"])
        with self.frame.quietly():
            setattr(self._thresholds, change["name"], min(max(change["new"], least), most))
        self._draw()

    def _deal(self) -> None:
        piles: list[list[Counter[int]]] = [[], []]
        for row, chance in enumerate((self._claimed, self._real)):
            trials = uniform(self._random, (TESTS, self._n.value)) < chance
            for batch in trials.sum(axis=1).reshape(_PILES, -1):
                piles[row].append(self._dealt[row].copy())
                self._dealt[row].update(batch.tolist())
        self._draw(piles)

    def _clear(self) -> None:
        self._count()
        self._draw()

    def _count(self) -> None:
        self._exact = [count_of(chance, self._n.value) for chance in (self._claimed, self._real)]
        self._dealt: list[Counter[int]] = [Counter(), Counter()]

    def _fit(self, _: object = None) -> None:
        region = critical_region(self._exact[0], self._level.value, self._tail.value)
        lower, upper = region.lower, region.upper
        with self.frame.quietly():
            self._thresholds.lower = -1 if lower is None else int(lower)
            self._thresholds.upper = self._n.value + 1 if upper is None else int(upper)
        self._choose_axis()
        self._draw()

    def _choose_axis(self) -> None:
        n = self._n.value
        needed = [d.quantile(q) for d in self._exact for q in (_HARDLY_EVER, 1 - _HARDLY_EVER)]
        needed += self._critical_values().values()
        first, last = (0, n) if n <= _SHOWN_WHOLE else (max(min(needed), 0), min(max(needed), n))
        self._counts = range(first, last + 1)

    def _critical_values(self) -> dict[str, int]:
        both = {"lower": self._thresholds.lower, "upper": self._thresholds.upper}
        return {tail: value for tail, value in both.items() if self._tail.value in (tail, "both")}

    def _reach(self, tail: str) -> tuple[int, int]:
        """How far a critical value can move: to the end of the axis, or up to the other."""
        first, last = self._counts[0], self._counts[-1]
        if tail == "lower":
            return first - 1, min(last, self._thresholds.upper - 1)
        return max(first, self._thresholds.lower + 1), last + 1

    def _region(self) -> CriticalRegion:
        on = {tail: v for tail, v in self._critical_values().items() if 0 <= v <= self._n.value}
        return CriticalRegion(self._exact[0], on.get("lower"), on.get("upper"))

    def _draw(self, passing: Sequence[Sequence[Counter[int]]] = ((), ())) -> None:
        region = self._region()
        chances = region.type_1, region.type_2(self._exact[1])
        is_settled = len({count in region for count in range(self._n.value + 1)}) == 1
        type_1, type_2, power = (_size(p, is_settled) for p in (*chances, 1 - chances[1]))
        is_false = self._real != self._claimed
        miss, catch = ("Type II error", "Power") if is_false else ("Not rejected", "Rejected")
        under_null, under_truth = (f"p\xa0=\xa0{p:.4g}" for p in (self._claimed, self._real))
        self._rule = f"H₀: {under_null}, H₁: {self._tail.label}. "
        self._rule += f"Critical region: {region_text(region)}"
        piles = [[*before, now] for before, now in zip(passing, self._dealt, strict=True)]
        null, truth = zip(self._exact, piles, strict=True)
        top = CountRow("If H₀ is true", under_null, *null, "Type I error", type_1)
        self._paint(region, top, CountRow("In truth", under_truth, *truth, miss, type_2))
        lines = [
            (f"Type I error, if {under_null}", type_1, self._seen(0, region, True)),
            (f"{miss}, if {under_truth}", type_2, self._seen(1, region, False)),
            (f"{catch}, if {under_truth}", power, self._seen(1, region, True)),
        ]
        tests, remark = self._dealt[0].total(), self._remark_on(chances[0], type_2)
        spoken = " ".join(
            f"{name}: {exact}{f', dealt {dealt}' if tests else ''}." for name, exact, dealt in lines
        )
        heading = f"dealt (dots): {tests:,} tests" if tests else "dealt"
        self._table = svg.table(["", "exact", heading], lines)
        more = exact_values({"Type I error": chances[0], miss: chances[1]})
        self._view.value = self._table + note(self._rule, remark, bold=[0], room=2) + more
        self._say(f"{self._rule}. {spoken} {remark}")

    def _paint(self, region: CriticalRegion, *rows: CountRow) -> None:
        counts, values = self._counts, self._critical_values()
        edges = [value + (0.5 if tail == "lower" else -0.5) for tail, value in values.items()]
        self._drawing = partial(two_errors_svg, rows, region, counts, edges, self._n.value)
        width = min(max(self._thresholds.room, controls.NARROWEST), WIDEST)
        plane = plane_of(counts, width)
        tails = {}
        for tail, value in values.items():
            least, most = self._reach(tail)
            way = "less" if tail == "lower" else "more"
            words = "empty" if getattr(region, tail) is None else f"{value} or {way}"
            tails[tail] = {"value": value, "least": least, "most": most, "words": words}
        scene = {
            "svg": self._drawing(width),
            "tails": tails,
            # As shares of the picture's width:
            "zero": plane.x(0) / width,
            "step": (plane.x(1) - plane.x(0)) / width,
        }
        self._thresholds.drawing = json.dumps(scene, ensure_ascii=False)

    def _seen(self, row: int, region: CriticalRegion, rejected: bool) -> str:
        tally = self._dealt[row]
        hits = sum(times for count, times in tally.items() if (count in region) == rejected)
        return margin_text(estimate_share(hits, tally.total())) if tally else "none yet"

    def _remark_on(self, type_1: float, type_2: str) -> str:
        over = type_1 > self._level.value * (1 + 1e-9)
        level = f"The actual level is {'above' if over else 'at most'} {self._level.label}."
        if self._real == self._claimed:
            return f"{level} H₀ is true, so there is no Type II error to make."
        if self._tail.value == ("lower" if self._real > self._claimed else "upper"):
            return f"{level} The truth is on the side that this test does not look at."
        return f"{level} H₀ is false, and the test finds nothing with probability {type_2}."

    def _picture(self) -> str:
        return paragraph(self._rule) + svg.image(self._drawing(WIDEST)) + self._table


def _chance(value: float | Fraction, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0.01 <= float(value) <= 0.99:
        raise ValueError(
            f"{name}={value!r} is not a probability from 0.01 to 0.99. For 60%, write 0.6."
        )
    return float(value)


def _size(chance: float, is_settled: bool) -> str:
    """Four places, or words where those would make a probability look impossible or certain.

    A float can round to 0 or 1. The probability is really so only if the test `is_settled`: if
    every count gives the same decision.
    """
    if is_settled or 0.0001 <= chance <= 0.9999:
        return f"{chance:.4f}"
    return "below 0.0001" if chance < 0.0001 else "above 0.9999"

"""Markov's, Chebyshev's and Chernoff's bounds beside the true tail of a binomial count."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from bacc_learn.kit.words import with_minus
from bacc_learn.pictures import charts
from bacc_learn.pictures.kit import prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.plane import Edges
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

_TRIALS = (20, 40, 100, 200, 400)  # 5% of each is a whole number
_WIDEST, _HEIGHT = 560, 290
_LOWEST = -12  # the power of ten at the foot of the chart
_T_STEP = 0.05
_YOURS, _BEST = "Chernoff, your t", "Chernoff, best t"
_LOOKS = {  # a colour and a pattern of dashes
    "Markov": (charts.GREEN, "2 4"),
    "Chebyshev": (charts.TEAL, "10 3 2 3"),
    _YOURS: (charts.ORANGE, "7 4"),
    _BEST: (charts.PURPLE, None),
    "Exact": ("currentColor", None),
}


@dataclass(frozen=True)
class _Count:
    """A binomial count X. Its tails are kept as logarithms, since some are too small for floats."""

    n: int
    p: float

    def best_t(self, a: Any) -> Any:
        return np.log(a * (1 - self.p) / ((self.n - a) * self.p))

    def powers_of_ten(self, a: Any, t: float) -> dict[str, Any]:
        """Each bound on P(X ≥ a), and its exact value, for whole `a` between the mean and n."""
        mean = self.n * self.p
        logs = {
            "Markov": np.log(mean / a),
            "Chebyshev": np.log(mean * (1 - self.p) / (a - mean) ** 2),
            _YOURS: self._log_chernoff(a, t),
            _BEST: self._log_chernoff(a, self.best_t(a)),
            "Exact": self._log_tails()[a],
        }
        return {name: log / math.log(10) for name, log in logs.items()}

    def _log_chernoff(self, a: Any, t: Any) -> Any:
        return self.n * np.log(1 - self.p + self.p * np.exp(t)) - t * a

    def _log_tails(self) -> Any:
        k = np.arange(self.n + 1)
        log_orders = [math.log(math.comb(self.n, each)) for each in range(self.n + 1)]
        log_mass = log_orders + k * math.log(self.p) + (self.n - k) * math.log(1 - self.p)
        return np.logaddexp.accumulate(log_mass[::-1])[::-1]


class TailBounds(FigurePanel):
    """Set three bounds beside the true tail of a binomial count, and tune Chernoff's.

    Args:
        p: the probability of success in each trial, from 0.01 to 0.8. If left out, it is 0.5.

    >>> TailBounds(0.1)
    <Three bounds on a tail: run this cell to play>
    """

    def __init__(self, p: float = 0.5) -> None:
        if not isinstance(p, int | float | Fraction) or not 0.01 <= p <= 0.8:
            raise ValueError(f"p={p!r:.60} is not on offer. Give a probability from 0.01 to 0.8.")
        super().__init__("Three bounds on a tail")
        self._p = float(p)
        percents = {f"{each}%": each for each in range(5, 100, 5) if each >= 100 * self._p + 1}
        most_t = math.ceil(_Count(100, self._p).best_t(95))
        self._t = controls.slider(
            self, "t", self._draw, value=0.1, low=0, high=most_t, step=_T_STEP
        )
        self._percent = controls.stepped_slider(
            self, "Tail from", percents, self._draw, value=[*percents.values()][2]
        )
        self._n = controls.stepped_slider(
            self, "Trials", menus.scale(_TRIALS), self._draw, value=100
        )
        self._chart, self._view = controls.Drawing(self, _WIDEST), controls.steady_view()
        sliders = controls.row(self._t, self._percent, self._n)
        self._show(sliders, controls.columns(self._chart, self._view))
        self._draw()

    def _draw(self, _: object = None) -> None:
        count, t = _Count(self._n.value, self._p), self._t.value
        a = count.n * self._percent.value // 100
        rows = [(name, _written(power)) for name, power in count.powers_of_ten(a, t).items()]
        about = f"X counts the successes in {count.n} trials, with p = {self._p:.4g}."
        advice = _advice(t, count.best_t(a))
        self._chart.show(partial(_chart, count, a, t))
        self._view.value = (
            prose.paragraph(about) + svg.table(["", f"P(X ≥ {a})"], rows) + prose.note(advice)
        )
        self._say(f"At least {a} of {count.n}. {'. '.join(map(': '.join, rows))}. {advice}")

    def _figure(self) -> Figure:
        return traced(self._chart.full(), title="Three bounds on a tail")

    def _picture(self) -> str:
        return svg.themed_image(self._chart.full()) + str(self._view.value)


def _chart(count: _Count, a: int, t: float, width: int) -> str:
    mean = count.n * count.p
    names = "a, where the tail begins", "P(X ≥ a), as a power of 10"
    room = Edges(0, width, 0, _HEIGHT)
    plane, body = charts.axes(room, (mean, count.n), (_LOWEST, 0), names, whole=True)
    body += svg.line([(plane.x(a), plane.box.top), (plane.x(a), plane.box.bottom)], "gray", 1)
    places, key = np.arange(math.floor(mean + 0.01) + 1, count.n), []
    fine = np.linspace(places[0], places[-1], 160)  # so that a line meets the foot without a kink
    for name, powers in count.powers_of_ten(places, t).items():
        colour, dashes = _LOOKS[name]
        heights = np.interp(fine, places, powers)
        body += charts.line(plane, fine, heights, colour, 2, stroke_dasharray=dashes)
        marked = (places == a) & (powers >= _LOWEST) & (powers <= 0)
        radius = 7 if name == _YOURS else 4  # at the best t, it shows as a ring round that dot
        body += charts.dots(plane, places[marked], powers[marked], radius, colour)
        key.append((charts.sign(colour, stroke_dasharray=dashes), name))
    words = "Each bound on P(X ≥ a), and the exact tail, as a grows"
    return charts.document(width, _HEIGHT, body, key, words)


def _written(power: float) -> str:
    """The number 10 ** power, to three figures."""
    if power > 1e-9:
        return "above 1"
    if power >= -4:
        return charts.rounded(10**power, 3)
    whole = math.floor(power)
    figures, carried = f"{10 ** (power - whole):.2e}".split("e")
    return with_minus(f"{figures}e{whole + int(carried)}")


def _advice(t: float, best: float) -> str:
    if abs(t - best) <= _T_STEP / 2:
        return f"You have found it: the best t is {best:.3f}."
    return f"A {'larger' if t < best else 'smaller'} t brings the bound down."

"""Exact bars, with dealt ones that settle in front of them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bacc_learn.kit.words import counted, plural
from bacc_learn.pictures import charts
from bacc_learn.pictures.charts import ORANGE, PALE, PURPLE, TEAL
from bacc_learn.pictures.kit import motion, svg
from bacc_learn.pictures.kit.plane import Edges, round_step
from bacc_learn.probability.core.columns import Array
from bacc_learn.probability.trials.approximations import poisson_chances
from bacc_learn.probability.trials.lattice import Lattice

EXACT, DEALT = charts.sign(PURPLE, 14, opacity=PALE), charts.sign(PURPLE, 6)  # in a key
HEIGHT = 250
_CURVES = {"normal": charts.sign(ORANGE), "Poisson": svg.circle(12, 10, 4, TEAL)}
_MOST_BARS = 90
_STROKES = 120  # in a set of bars, however few those are, so that one set can glide into another
_FRAMES = 14
_UNSEEN = 2e-4  # the probability left off each end of the axis


def edges_for(law: Lattice, dealt: Array, *, is_curve: bool = False) -> Array:
    """Edges for bars that cover all that is likely, and whatever was dealt."""
    likely = law.values[law.chances.cumsum().searchsorted([_UNSEEN, 1 - _UNSEEN])]
    step = float(law.step)
    edge = law.values[0] - step / 2
    # Banker's sums fall in clumps a unit apart, which would jar.
    if step < 1 < np.ptp(likely) and not is_curve:
        step, edge = 1, step / 2 - 0.5
    width = step * round_step(max(np.ptp(likely) / step, _MOST_BARS), _MOST_BARS)
    shown = np.append(likely, dealt)
    return edges_between(shown.min(), shown.max(), width, edge)


def edges_between(low: float, high: float, width: float, edge: float) -> Array:
    """Bars that cover `low` to `high`, in step with one that starts at `edge`."""
    first, last = (math.floor((end - edge) / width) for end in (low, high))
    edges: Array = edge + width * np.arange(first, last + 2)
    return edges


def shares(law: Lattice, edges: Array) -> Array:
    """The probability between each edge and the next."""
    return np.histogram(law.values, edges, weights=law.chances / law.chances.sum())[0]


def normal_line(law: Lattice, edges: Array) -> tuple[Array, Array]:
    """The normal curve with the same mean and SD, as high as bars this wide would be."""
    mean, sd = law.mean(), law.sd()
    if not sd:
        return edges[:0], edges[:0]
    x = np.linspace(min(edges[0], mean - 3 * sd), max(edges[-1], mean + 3 * sd), 120)
    density = np.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * math.sqrt(2 * math.pi))
    return x, density * (edges[1] - edges[0])


class Histogram(NamedTuple):
    """A law, its dealt results, and any "Poisson" or "normal" `curves`, all divided by `n`."""

    law: Lattice
    results: Array
    curves: Sequence[str]
    name: str  # of what is measured
    noun: str  # for one result
    n: int = 1
    is_curve: bool = False  # whether the law is the thin strips of a continuous one

    def draw(self, width: int, words: str, run: int, new: int) -> str:
        """When `run` changes, the last `new` results are seen to arrive."""
        law, nothing = self.law, self.results[:0]
        edges = edges_for(law, self.results, is_curve=self.is_curve)
        x, y = normal_line(law, edges) if "normal" in self.curves else (nothing, nothing)
        dots = shares(poisson_chances(law.mean()), edges) if "Poisson" in self.curves else nothing
        exact, total, places = shares(law, edges), len(self.results), middles(edges) / self.n

        def dealt(count: int) -> Array:
            tally: Array = np.histogram(self.results[:count], edges)[0]
            return tally / max(count, 1)

        reach, top = np.append(edges, x) / self.n, max(*exact, *dealt(total), *y, *dots)
        room, names = Edges(0, width, 0, HEIGHT), (self.name, "probability")
        across, whole = (reach.min(), reach.max()), self.n == 1 and law.step >= 1
        plane, body = charts.axes(room, across, (0, 1.06 * top), names, whole=whole)
        pitch = plane.x(edges[1] / self.n) - plane.x(edges[0] / self.n)

        def gliding(heights: Array, share: float, **look: float) -> str:
            each = np.linspace(0, len(places), max(_STROKES, len(places)), False).astype(int)
            bars = charts.bars(plane, places[each], heights[each], share * pitch, PURPLE, **look)
            return motion.glide(bars, share, seconds=0.3)

        def so_far(count: int) -> str:
            return svg.text(width - 6, 9, counted(count, self.noun), "end", font_size=12)

        counts = np.geomspace(total - new + 1, total, _FRAMES) if new > 1 else nothing
        frames = [
            charts.bars(plane, places, dealt(count), 0.45 * pitch, PURPLE) + so_far(count)
            for count in np.unique(counts.round().astype(int))[:-1].tolist()
        ]
        frames.append(gliding(dealt(total), 0.45) + so_far(total))
        body += gliding(exact, 0.92, opacity=PALE)
        body += motion.in_turn(frames, f"run {run}", seconds=1 if new > 1 else 0)
        if len(x):
            body += motion.glide(charts.line(plane, x / self.n, y, ORANGE, 2), "curve", seconds=0.3)
        body += charts.dots(plane, places[: len(dots)], dots, min(4, 1 + pitch / 3), TEAL)
        wide = edges[1] - edges[0]
        grouped = "" if np.isclose(wide, float(law.step)) else f", in bars {wide / self.n:g} wide"
        how = "calculated" if self.is_curve else "exact"
        key = [(EXACT, how + grouped), (DEALT, f"proportion of {plural(self.noun)}")]
        key += [(_CURVES[name], name) for name in self.curves]
        return charts.document(width, HEIGHT, body, key, words)


def middles(edges: Array) -> Array:
    centres: Array = (edges[:-1] + edges[1:]) / 2
    return centres

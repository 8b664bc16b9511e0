"""A belief about a probability as a curve, with two kinds of interval under it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from bacc_learn.kit.words import with_minus
from bacc_learn.pictures.curves.outline import peak
from bacc_learn.pictures.curves.plane import labelled_axes, line, region
from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.pictures.kit.plane import Edges, Plane, legend
from bacc_learn.probability.curves.curve import Curve

WIDEST = 630
LATEST = 30  # trials in the strip, at most
_LEFT, _MARGIN, _TALL, _TILE = 82, 16, 190, 17.9  # sizes in the drawing's units
# Each stands out both on white and on a dark page.
_BELIEF = palette.mix(palette.ACCENT, palette.PAPER, 0.22)
_DATA = palette.mix(palette.SERIES[1], palette.GOLD, 0.15)
_TRUTH = palette.mix(palette.TIE, palette.PAPER, 0.15)
_LOOKS: dict[str, dict[str, Any]] = {
    "posterior": {"stroke": _BELIEF, "stroke_width": 3},
    "prior": {"stroke": "currentColor", "stroke_width": 1.3, "stroke_dasharray": "6 4"},
    "likelihood": {"stroke": _DATA, "stroke_width": 2.5, "stroke_dasharray": "2 3"},
    "exact value": {"stroke": _TRUTH, "stroke_width": 2},
}

RateSpan = tuple[float, float]


class RateBelief(NamedTuple):
    prior: Curve
    posterior: Curve
    likelihood: Curve | None  # scaled to area 1; None where another curve would hide it
    credible: RateSpan
    confidence: RateSpan | None
    exact: float | None


def belief_svg(
    belief: RateBelief,
    passing: Mapping[str, Curve],
    title: str,
    description: str,
    zoom: bool,
    width: int,
) -> str:
    """The posterior comes by way of the `passing` ones, each shown with the trials behind it."""
    named = {"posterior": belief.posterior, "prior": belief.prior, "likelihood": belief.likelihood}
    curves = {name: curve for name, curve in named.items() if curve is not None}
    reach = _close_up(belief) if zoom else (0.0, 1.0)
    lines = {name: _points(curve, reach) for name, curve in curves.items()}
    tallest = max(min(peak(curves[name]), heights.max()) for name, (_, heights) in lines.items())
    shown = [*curves, *([] if belief.exact is None else ["exact value"])]
    body, top = legend([(svg.path("M0 10h22", **_LOOKS[name]), name) for name in shown], width)
    floor = top + 12 + _TALL
    plane = Plane(Edges(_LEFT, width - _MARGIN, top + 12, floor), reach, (0, 1.08 * tallest))
    body += labelled_axes(plane, title) + plane.name_up("density")
    body += line(plane, *lines.pop("prior"), **_LOOKS["prior"])
    now = region(plane, *_points(belief.posterior, belief.credible), fill=_BELIEF, opacity=0.35)
    now += _interval(plane, belief.credible, floor + 68, _BELIEF)
    now += "".join(line(plane, *points, **_LOOKS[name]) for name, points in lines.items())
    now += _interval(plane, belief.confidence, floor + 88, _DATA)
    earlier = [
        line(plane, *_points(curve, reach), **_LOOKS["posterior"])
        + svg.text(plane.box.right, top + 24, trials, "end", font_weight=600)
        for trials, curve in passing.items()
    ]
    body += motion.in_turn([*earlier, motion.glide(now, "belief", seconds=0.3)], belief.posterior)
    for name, y in ("credible", floor + 68), ("confidence", floor + 88):
        body += svg.text(0, y, name, "start", font_size=12)
    if belief.exact is not None:
        x = f"{plane.x(belief.exact):.1f}"
        upright = svg.path(f"M{x},{top + 12}V{floor}M{x},{floor + 58}v40", **_LOOKS["exact value"])
        body += motion.enter(upright, "exact value", motion.grow())
    return svg.document(width, floor + 100, body, title, description)


def strip_svg(results: Sequence[bool], trials: int, new: int, many: str, width: int) -> str:
    """The latest of so many trials, a tile for each, ticked if the event happened."""
    results = results[-int((width - _MARGIN - _LEFT) / _TILE) :]
    body, new = svg.text(0, 19, "latest", "start", font_size=12), min(new, len(results))
    for place, happened in enumerate(results):
        x, turn = _LEFT + _TILE * place, place - len(results) + new
        tile = svg.rect(x, 10, _TILE - 2, 18, "currentColor", opacity=0.15, rx=3)
        if happened:
            tile = svg.rect(x, 10, _TILE - 2, 18, palette.TIE, rx=3)
            tile += svg.text(x + _TILE / 2 - 1, 19, "✓", fill=palette.PAPER, font_size=13)
        if turn >= 0:
            tile = motion.enter(tile, (trials, turn), motion.POP, after=turn / new, seconds=0.15)
        body += tile
    told = f"It happened in {sum(results)} of these {len(results)}" if results else "None yet"
    return svg.document(width, 38, body, f"The latest {many}", told)


def rate_text(rate: float, span: RateSpan) -> str:
    """To three places, or to more if an interval as narrow as `span` needs them."""
    places = min(max(3, 1 - math.floor(math.log10(max(span[1] - span[0], 1e-9)))), 6)
    return with_minus(f"{rate:z.{places}f}")


def _points(curve: Curve, reach: RateSpan) -> tuple[Any, Any]:
    """Always as many, so that one curve can glide into the next, and most where it is high."""
    places = np.append(np.linspace(*reach, 41), np.linspace(*curve.shape.span(), 81))
    places = np.sort(np.clip(places, *reach))
    return places, curve.shape.heights(places)


def _interval(plane: Plane, span: RateSpan | None, y: float, colour: str) -> str:
    """A bar, with an arrow at an end that runs off the axis."""
    if span is None:
        return ""
    low, high = plane.across
    left, right = plane.x(max(span[0], low)), plane.x(min(span[1], high))
    body = svg.rect(left - 1, y - 4, right - left + 2, 8, colour, rx=2)
    for x, is_cut, way in (left, span[0] < low, -1), (right, span[1] > high, 1):
        if is_cut:
            body += svg.path(f"M{x:.1f},{y - 8}l{9 * way},8l{-9 * way},8Z", fill=colour)
    return body


def _close_up(belief: RateBelief) -> RateSpan:
    """Nearly all of the posterior, with both intervals and the exact value."""
    rates = [*belief.posterior.shape.span(), *(belief.confidence or ())]
    rates += [] if belief.exact is None else [belief.exact]
    margin = max((max(rates) - min(rates)) / 10, 1e-6)
    return max(min(rates) - margin, 0.0), min(max(rates) + margin, 1.0)

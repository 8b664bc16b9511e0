"""A cdf that turns uniform draws into values, above the histogram that those values make."""

from typing import Any

import numpy as np

from bacc_learn.pictures.curves.plane import line
from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.pictures.kit.plane import Edges, Plane

WIDEST = 440
_DRAWN = palette.SERIES[1]
_BAR = 0.25  # the width of a bar of the histogram
_MOST_PATHS = 20


def cdf_at_edges(density: Any) -> Any:
    """The density is a step on each stretch of width 1, so the cdf is straight between these."""
    areas = np.concatenate([[0], density.cumsum()])
    return areas / areas[-1]  # so that rounding cannot leave it short of 1


def inverse_cdf(density: Any, us: Any) -> Any:
    edges = cdf_at_edges(density)
    steps = edges.searchsorted(us) - 1
    return steps + (us - edges[steps]) / density[steps]


def passage_svg(density: Any, us: Any, newest: int, width: int) -> str:
    """The `newest` draws, or the last few of them, show the way that they went."""
    end, xs = len(density), inverse_cdf(density, us)
    bars = np.histogram(xs, round(end / _BAR), (0, end))[0] / (max(len(us), 1) * _BAR)
    tallest = max(bars.max(), 1.3 * density.max())
    upper = Plane(Edges(58, width - 12, 12, 172), (0, end))
    lower = Plane(Edges(58, width - 12, 196, 286), (0, end), (0, tallest))

    body = "".join(upper.level(u, f"{u:g}") for u in (0, 0.25, 0.5, 0.75, 1))
    marked = density.max() if tallest < 4 * density.max() else tallest  # clear of the label 0
    body += "".join(lower.level(y, f"{y:.2g}") for y in (0, marked))
    body += upper.name_up("u = F(x)") + lower.name_up("f(x)")
    body += lower.ticks({x: x for x in range(end + 1)}) + lower.name_across("x")
    body += motion.glide("".join(_bar(lower, *each) for each in enumerate(bars)), "bars")
    edges, look = np.arange(end + 1), {"stroke": "currentColor", "stroke_width": 2}
    curves = line(upper, edges, cdf_at_edges(density), **look)
    curves += line(lower, edges.repeat(2)[1:-1], density.repeat(2), **look)
    body += motion.glide(curves, "curves")
    for place in range(len(us) - min(newest, _MOST_PATHS), len(us)):
        body += _path(upper, us[place], xs[place], lower.box.bottom)
    said = f"The cdf, and under it the density with a histogram of {len(us):,} draws."
    return svg.document(width, 326, body, "Uniform draws passing through a cdf", said)


def _bar(plane: Plane, place: int, height: float) -> str:
    left, right, top = plane.x(place * _BAR), plane.x((place + 1) * _BAR), plane.y(height)
    return svg.rect(left, top, right - left - 1, plane.box.bottom - top, _DRAWN, opacity=0.5)


def _path(plane: Plane, u: float, x: float, floor: float) -> str:
    """Across from `u` to the cdf, and down to `x`."""
    way = [(plane.box.left, plane.y(u)), (plane.x(x), plane.y(u)), (plane.x(x), floor)]
    ball = svg.circle(*way[-1], 3.5, _DRAWN)
    return svg.line(way, _DRAWN, 1) + motion.enter(ball, u, motion.along(*way), seconds=1.2)

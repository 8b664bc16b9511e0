"""One density sliding across another to make that of their sum, and the largest of n draws."""

from __future__ import annotations

from functools import cache, partial
from typing import Any

import numpy as np

from bacc_learn.kit.random_draws import seeds, uniform_inside
from bacc_learn.kit.words import counted, with_minus
from bacc_learn.pictures.charts import ORANGE, TEAL
from bacc_learn.pictures.curves.outline import outline, peak
from bacc_learn.pictures.curves.plane import labelled_axes, line, region
from bacc_learn.pictures.kit import palette, prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.plane import Edges, Plane, legend
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.curves.curve import Curve
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

CURVES = {
    "uniform, 0 to 1": Curve.uniform(0, 1),
    "uniform, 0 to 2": Curve.uniform(0, 2),
    "exponential, mean 1": Curve.exponential(1),
    "normal, mean 0, SD 1": Curve.normal(0, 1),
}
_STRIP = 0.005  # every jump of a density falls between two strips, for any total on the slider
_MIDDLES = np.arange(-6, 10, _STRIP) + _STRIP / 2
_WIDEST, _LEFT = 600, 50
_FIXED = {"stroke": TEAL, "stroke_width": 2.5}
_MOVING = {"stroke": ORANGE, "stroke_width": 2.5, "stroke_dasharray": "6 3"}
_RESULT = palette.mix(palette.ACCENT, palette.PAPER, 0.25)  # to show on a dark page too


def product(first: Curve, second: Curve, total: float, places: Any = _MIDDLES) -> Any:
    """f(x) g(t − x), whose area is the density of the sum at t."""
    return first.shape.heights(places) * second.shape.heights(total - places)


@cache
def sum_density(first: Curve, second: Curve, total: float) -> float:
    return float(product(first, second, total).sum() * _STRIP)


def largest_density(curve: Curve, n: int, places: Any) -> Any:
    return n * curve.shape.areas_below(places) ** (n - 1) * curve.shape.heights(places)


def sum_svg(first: Curve, second: Curve, total: float, said: str, width: int) -> str:
    body, top = _key(width, "f(x)", "g(t − x)", "their product")
    left = -4 if first.cdf(0) or second.cdf(0) else -2  # room for both tails of a normal
    up = 0, 1.1 * max(peak(first), peak(second))
    plane = Plane(Edges(_LEFT, width - 10, top, top + 110), (left, 4), up)
    places = np.linspace(left, 4, 100 * (4 - left) + 1)
    totals = places[::5].round(2)
    body += labelled_axes(plane, "x")
    body += region(plane, places, product(first, second, total, places), fill=_RESULT, opacity=0.6)
    body += line(plane, *outline(first, left, 4), **_FIXED)
    others, heights = outline(second, total - 4, total - left)
    body += line(plane, total - others, heights, **_MOVING)

    plane = plane._replace(box=Edges(_LEFT, width - 10, top + 180, top + 290))
    densities = [sum_density(first, second, t) for t in totals]
    x, y = plane.x(total), plane.y(sum_density(first, second, total))
    body += labelled_axes(plane, "the total, t")
    body += svg.text(_LEFT, top + 170, "density of X + Y", "start", font_size=13)
    body += line(plane, totals, densities, stroke=_RESULT, stroke_width=2.5)
    body += svg.line([(x, plane.y(0)), (x, y)], _RESULT, 4) + svg.circle(x, y, 6, _RESULT)
    return svg.document(width, top + 335, body, "The density of a sum", said)


def largest_svg(curve: Curve, drawn: Any, said: str, width: int) -> str:
    """The axis is that of 100 draws, so that the largest is seen to move as their number grows."""
    left, right = curve.shape.span()[0], float(curve.quantile(0.99995))
    places = np.linspace(left, right, 301)
    heights = largest_density(curve, len(drawn), places)
    body, top = _key(width, "one draw", "", f"the largest of {len(drawn)}")
    up = 0, 1.1 * max(heights.max(), peak(curve))
    plane = Plane(
        Edges(_LEFT, width - 14, top + 30, top + 220), (left, right + (right - left) / 50), up
    )
    body += labelled_axes(plane, "x") + plane.name_up("density", font_size=12)
    body += region(plane, places, heights, fill=_RESULT, opacity=0.6)
    body += line(plane, places, curve.shape.heights(places), **_FIXED)
    *rest, best = (plane.x(x) for x in np.clip(sorted(drawn), left, right))
    body += "".join(svg.circle(x, top + 8, 4, TEAL, opacity=0.8) for x in rest)
    body += svg.line([(best, top + 8), (best, plane.y(0))], "currentColor", 1, "4 3")
    body += svg.circle(best, top + 8, 7, _RESULT)
    body += svg.text(0, top + 8, "draws", "start", font_size=12)
    return svg.document(width, top + 266, body, "The largest of several draws", said)


def _key(width: int, fixed: str, moving: str, shaded: str) -> tuple[str, int]:
    signs = [svg.path("M0 10H22", **look) for look in (_FIXED, _MOVING)]
    signs.append(svg.rect(4, 3, 14, 14, _RESULT, opacity=0.6))
    entries = zip(signs, (fixed, moving, shaded), strict=True)
    body, height = legend([(sign, words) for sign, words in entries if words], width)
    return body, height + 10


class SumsAndExtremes(FigurePanel):
    """Slide one density across another to find that of a sum, or see the largest of n draws.

    Args:
        show: "sum" has a slider for the total of two independent variables. "largest" has one
            for the number of independent draws. If left out, it is "sum".
        seed: a whole number that makes the draws repeatable. If left out, they differ each time.

    >>> SumsAndExtremes("largest", seed=1)
    <The largest of n: run this cell to play>
    """

    def __init__(self, show: str = "sum", *, seed: int | None = None) -> None:
        menus.check_choice("show", show, ("sum", "largest"), "a view")
        self._bits = seeds(seed)
        super().__init__("The sum of two" if show == "sum" else "The largest of n")
        draw = self._draw_sum if show == "sum" else self._draw_largest
        menu = partial(controls.choice, self, options=list(CURVES), on_change=draw)
        self._chart = controls.Drawing(self, _WIDEST)
        if show == "sum":
            self._total = controls.slider(
                self, "Total t", draw, value=0.5, low=-2, high=4, step=0.05
            )
            self._menus = [menu("X is"), menu("Y is")]
            row = controls.row(self._total, *self._menus)
        else:
            stops = {str(n): n for n in (1, 2, 3, 5, 10, 20, 50, 100)}
            self._n = controls.stepped_slider(self, "Draws n", stops, draw, value=2, any_whole=True)
            self._menus = [menu("Each is", value="normal, mean 0, SD 1")]
            row = controls.row(self._n, controls.button(self, "Draw again", draw), *self._menus)
        self._show(row, self._chart)
        draw()

    def _draw_sum(self, _: object = None) -> None:
        first, second = (CURVES[menu.value] for menu in self._menus)
        total = round(self._total.value, 2)
        area = f"The shaded area is {sum_density(first, second, total):.3f}."
        meaning = with_minus(f"That is the density of X + Y at t = {total:g}.")
        self._present(partial(sum_svg, first, second, total), area, meaning)

    def _draw_largest(self, _: object = None) -> None:
        curve, n = CURVES[self._menus[0].value], self._n.value
        drawn = curve.shape.quantile(uniform_inside(self._bits, n))
        median = float(curve.quantile(0.5 ** (1 / n)))
        now = f"This time the largest of {counted(n, 'draw')} is {drawn.max():.2f}."
        usual = f"Half of the time it is above {median:.2f}."
        self._present(partial(largest_svg, curve, drawn), with_minus(now), usual)

    def _present(self, picture: partial[str], *lines: str) -> None:
        self._words = " ".join(lines)
        self._drawn = partial(picture, self._words)
        self._chart.show(lambda width: self._drawn(width) + prose.note(*lines, bold=[0], room=2))
        self._say(self._words)

    def _figure(self) -> Figure:
        return traced(self._drawn(_WIDEST), svg.caption(self._words), title=self.frame.name)

    def _picture(self) -> str:
        return svg.themed_image(self._drawn(_WIDEST)) + prose.paragraph(self._words)

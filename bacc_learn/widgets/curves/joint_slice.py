"""A joint density on the unit square, with an event on it and a slice through it."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from bacc_learn.pictures.kit import palette, prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.plane import Edges, Plane, legend
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

Span = tuple[float, float]

_WIDEST, _LEFT = 560, 52
_CELLS = 20  # along each side. A slider's step is one cell
_INSIDE = 1e-9  # from a cell's edge, where a density may jump
_EVENT = palette.mix(palette.SERIES[1], palette.GOLD, 0.2)
_DENSITY = palette.mix(palette.ACCENT, palette.PAPER, 0.25)  # to show on a dark page too


def integral(function: Callable[[float], float]) -> float:
    """From 0 to 1, by Gauss's two-point rule. It is exact for a cubic in each half of a cell."""
    strips, offset = 2 * _CELLS, 0.5 / math.sqrt(3)
    places = [
        (strip + 0.5 + side) / strips for strip in range(strips) for side in (-offset, offset)
    ]
    return sum(map(function, places)) / len(places)


@dataclass(frozen=True)
class SquareDensity:
    """A density that is linear in y within the `span` of each x, and 0 outside it."""

    formula: str
    height: Callable[[float, float], float]
    span: Callable[[float], Span] = lambda x: (0, 1)

    def at(self, x: float, y: float) -> float:
        low, high = self.span(x)
        return self.height(x, y) if low <= y < high else 0

    def cut(self, x: float, within: Span) -> Span:
        """The part of a span of y in which the density is above 0."""
        low, high = self.span(x)
        return min(max(within[0], low), high), min(max(within[1], low), high)

    def slice_area(self, x: float, within: Span = (0, 1)) -> float:
        low, high = self.cut(x, within)
        return (high - low) * self.height(x, (low + high) / 2)

    def marginal_of_y(self, y: float) -> float:
        return integral(lambda x: self.at(x, min(y, 1 - _INSIDE)))


DENSITIES = {
    "flat": SquareDensity("1", lambda x, y: 1),
    "same half": SquareDensity("2", lambda x, y: 2, lambda x: (0, 0.5) if x < 0.5 else (0.5, 1)),
    "opposite halves": SquareDensity(
        "2", lambda x, y: 2, lambda x: (0.5, 1) if x < 0.5 else (0, 0.5)
    ),
    "slope": SquareDensity("x + y", lambda x, y: x + y),
    "product": SquareDensity("4xy", lambda x, y: 4 * x * y),
    "triangle": SquareDensity("2", lambda x, y: 2, lambda x: (0, x)),
}
EVENTS: dict[str, Callable[[float, float], Span]] = {  # the span of y, from x and c
    "|X − Y| < c": lambda x, c: (x - c, x + c),
    "X + Y < c": lambda x, c: (0, c - x),
    "Y < c": lambda x, c: (0, c),
}


@dataclass(frozen=True)
class Sliced:
    joint: SquareDensity
    event: str
    c: float
    x: float

    def in_event(self, x: float) -> Span:
        return EVENTS[self.event](x, self.c)

    def lines(self) -> list[str]:
        event, area = self.event.replace("c", f"{self.c:g}"), self.joint.slice_area(self.x)
        volume = integral(lambda x: self.joint.slice_area(x, self.in_event(x)))
        given = self.joint.slice_area(self.x, self.in_event(self.x)) / area
        return [
            f"P({event}) = {volume:.4f}",
            f"f(x, y) = {self.joint.formula} where the square is shaded.",
            f"The slice has area {area:.4g}: the marginal density of X at {self.x:g}.",
            f"Given X = {self.x:g}, the event has probability {given:.4f}.",
        ]


def sliced_svg(sliced: Sliced, width: int) -> str:
    """The square, with the density of X above it and those of Y on their side to its right."""
    keys = [
        (svg.line([(0, 10), (22, 10)], "currentColor", 2, "5 3"), "marginals"),
        (svg.rect(4, 3, 14, 14, _DENSITY), f"Y given X = {sliced.x:g}"),
        (svg.rect(4, 3, 14, 14, "none", stroke=_EVENT, stroke_width=2), "event"),
    ]
    body, above = legend(keys, width)
    side, top = 0.62 * (width - _LEFT - 26), above + 72
    square = Plane(Edges(_LEFT, _LEFT + side, top, top + side), (0, 1))
    over = Plane(Edges(_LEFT, _LEFT + side, above + 12, top - 16), (0, 1), (0, 2))
    marks = {0: "0", 0.5: "0.5", 1: "1"}
    body += _colours(sliced.joint, square) + _event(sliced, square)
    body += "".join(square.level(y, label) for y, label in marks.items()) + square.ticks(marks)
    body += svg.rect(_LEFT, top, side, side, "none", stroke="currentColor", opacity=0.5)
    body += square.name_across("x") + square.name_up("y")
    body += "".join(over.level(height, str(height)) for height in (0, 1, 2))
    heights = [(over.x(x), over.y(sliced.joint.slice_area(x))) for x in _edges()]
    body += svg.line(heights, "currentColor", 2, "5 3")
    at, peak = square.x(sliced.x), over.y(sliced.joint.slice_area(sliced.x))
    body += svg.line([(at, peak), (at, top + side)], "currentColor", 2.5)
    body += svg.circle(at, peak, 4, "currentColor")
    body += _beside(sliced, Edges(_LEFT + side + 18, width - 8, top, top + side))
    said = " ".join(sliced.lines())
    return svg.document(width, top + side + 42, body, "A joint density and a slice", said)


def _edges() -> list[float]:
    return [cell / _CELLS for cell in range(_CELLS + 1)]


def _outline(plane: Plane, corners: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{plane.x(x):.1f} {plane.y(y):.1f}" for x, y in corners) + "Z"


def _colours(joint: SquareDensity, square: Plane) -> str:
    """Cells of one shade are one path, so that no seams show between them."""
    shades: defaultdict[float, str] = defaultdict(str)
    step, starts = 1 / _CELLS, _edges()[:-1]
    for left, floor in ((x, y) for x in starts for y in starts):
        sides = left + _INSIDE, left + step - _INSIDE
        (a, b), (c, d) = (joint.cut(x, (floor, floor + step)) for x in sides)
        if b - a + d - c > step / 2:
            shade = round(0.05 + joint.height(left + step / 2, floor + step / 2) / 4, 2)
            corners = [(sides[0], a), (sides[0], b), (sides[1], d), (sides[1], c)]
            shades[shade] += _outline(square, corners)
    return "".join(svg.path(d, fill=_DENSITY, opacity=shade) for shade, d in shades.items())


def _event(sliced: Sliced, square: Plane) -> str:
    spans = {x: DENSITIES["flat"].cut(x, sliced.in_event(x)) for x in _edges()}
    corners = [(x, low) for x, (low, _) in spans.items()]
    corners += [(x, high) for x, (_, high) in reversed(spans.items())]
    return svg.path(_outline(square, corners), fill="none", stroke=_EVENT, stroke_width=3)


def _beside(sliced: Sliced, box: Edges) -> str:
    """The slice divided by its area, and the marginal of Y to compare it with."""
    joint, x = sliced.joint, sliced.x

    def corners(within: Span) -> list[tuple[float, float]]:
        low, high = joint.cut(x, within)
        tops = [(joint.height(x, y) / joint.slice_area(x), y) for y in (low, high)]
        return [(0, low), *tops, (0, high)]

    most = max(2, math.ceil(max(height for height, _ in corners((0, 1))) - _INSIDE))
    plane = Plane(box, (0, most))
    body = plane.shade() + svg.path(_outline(plane, corners((0, 1))), fill=_DENSITY, opacity=0.6)
    look = {"fill": "none", "stroke": _EVENT, "stroke_width": 3}
    if joint.slice_area(x, sliced.in_event(x)) > _INSIDE:
        body += svg.path(_outline(plane, corners(sliced.in_event(x))), **look)
    marginal = [(plane.x(joint.marginal_of_y(y)), plane.y(y)) for y in _edges()]
    body += svg.line(marginal, "currentColor", 2, "5 3")
    ticks = {height: f"{height:g}" for height in (0, most / 2, most)}
    return body + plane.ticks(ticks) + plane.name_across("density")


class JointSlice(FigurePanel):
    """Move a slice across a joint density, and compare its conditional with its marginals.

    The density is drawn as colour on the unit square, with an event outlined on it.

    Args:
        density: "flat", "same half", "opposite halves", "slope" (x + y), "product" (4xy) or
            "triangle" (y < x). If left out, it is "flat".

    >>> JointSlice("triangle")
    <A slice of a joint density: run this cell to play>
    """

    def __init__(self, density: str = "flat") -> None:
        menus.check_choice("density", density, DENSITIES, "a density")
        super().__init__("A slice of a joint density")
        step, draw = 1 / _CELLS, self._draw
        self._density = controls.choice(self, "Density", list(DENSITIES), draw, value=density)
        self._x = controls.slider(self, "Slice at x", draw, value=0.25, low=step, high=1, step=step)
        self._event = controls.choice(self, "Event", list(EVENTS), draw)
        self._c = controls.slider(self, "c", draw, value=0.25, low=0, high=1, step=step)
        self._chart = controls.Drawing(self, _WIDEST)
        more = controls.more(self._event, self._c)
        self._show(controls.row(self._density, self._x, more), self._chart)
        self._draw()

    def _sliced(self) -> Sliced:
        c, x = round(self._c.value, 2), round(self._x.value, 2)
        return Sliced(DENSITIES[self._density.value], self._event.value, c, x)

    def _draw(self, _: object = None) -> None:
        sliced = self._sliced()
        first, *rest = sliced.lines()
        note = prose.note(first, *rest, bold=[0], room=4)
        self._chart.show(lambda width: sliced_svg(sliced, width) + note)
        self._say(f"{first}. {' '.join(rest)}")

    def _figure(self) -> Figure:
        first, *rest = self._sliced().lines()
        return traced(sliced_svg(self._sliced(), _WIDEST), svg.caption(*rest), title=first)

    def _picture(self) -> str:
        sliced = self._sliced()
        return svg.themed_image(sliced_svg(sliced, _WIDEST)) + prose.note(*sliced.lines(), bold=[0])

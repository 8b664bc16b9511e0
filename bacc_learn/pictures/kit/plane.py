"""The plotting area of an SVG chart: where a value falls in it, and its axes."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, SupportsFloat

from bacc_learn.pictures.kit import svg


class Edges(NamedTuple):
    """The edges of an area, in a drawing's units."""

    left: float
    right: float
    top: float
    bottom: float


class Plane(NamedTuple):
    """A box, with the values at its left and right edges, and those at its bottom and top."""

    box: Edges
    across: tuple[float, float]
    up: tuple[float, float] = (0, 1)

    def x(self, value: SupportsFloat) -> float:
        return _placed(value, self.across, self.box.left, self.box.right)

    def y(self, value: SupportsFloat) -> float:
        return _placed(value, self.up, self.box.bottom, self.box.top)

    def shade(self) -> str:
        left, right, top, bottom = self.box
        return svg.rect(left, top, right - left, bottom - top, "currentColor", opacity=0.07)

    def level(self, value: float, label: str, opacity: float = 0.15) -> str:
        """A gridline, with its label at the left."""
        left, right, y = self.box.left, self.box.right, self.y(value)
        line = svg.rect(left, y - 0.5, right - left, 1, "currentColor", opacity=opacity)
        return line + svg.text(left - 6, y, label, "end", font_size=12)

    def ticks(self, labels: Mapping[Any, object], below: float = 13) -> str:
        """Each label, so far below the box, under its value."""
        y = self.box.bottom + below
        return "".join(svg.text(self.x(x), y, label, font_size=12) for x, label in labels.items())

    def dots(self, heights: Mapping[Any, float], radius: float) -> str:
        """A dot at each value's height. They are one path, which is quick to send and to draw."""
        ring = f"a{radius:.1f} {radius:.1f} 0 1 0 0-.1z"
        starts = (f"M{self.x(x) - radius:.1f} {self.y(y):.1f}" for x, y in heights.items())
        return svg.path(ring.join(starts) + ring) if heights else ""

    def name_across(self, name: str, **look: Any) -> str:
        return svg.text((self.box.left + self.box.right) / 2, self.box.bottom + 31, name, **look)

    def name_up(self, name: str, **look: Any) -> str:
        middle = (self.box.top + self.box.bottom) / 2
        return svg.text(-middle, 9, name, transform="rotate(-90)", **look)


def legend(entries: Iterable[tuple[str, str]], width: float) -> tuple[str, int]:
    """A chart's key, in as many lines as it needs, and its height.

    Each entry is a sign, drawn within 22 units across and 20 down, and its words.
    """
    body, x, y = "", 0.0, 0
    for sign, words in entries:
        length = 28 + 7.3 * len(words)
        if x and x + length > width:
            x, y = 0, y + 20
        entry = sign + svg.text(28, 10, words, "start", font_size=13)
        body += svg.tag("g", entry, transform=f"translate({x:.0f} {y})")
        x += length + 16  # wide letters, as in "mean", overrun the guess at the length
    return body, y + 20


def round_step(length: float, most: int) -> float:
    """The least of 1, 2 or 5 times a power of ten that cuts a length into so many parts at most."""
    power = 10.0 ** math.floor(math.log10(length / most))
    return next(m * power for m in (1, 2, 5, 10, 20) if m * power * most >= length * (1 - 1e-9))


def multiples(step: float, left: float, right: float) -> list[float]:
    first, last = math.ceil(left / step - 1e-6), math.floor(right / step + 1e-6)
    return [float(f"{k * step:.12g}") for k in range(first, last + 1)]


def _placed(value: SupportsFloat, ends: tuple[float, float], start: float, end: float) -> float:
    return start + (end - start) * (float(value) - ends[0]) / (ends[1] - ends[0])

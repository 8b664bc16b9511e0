"""Bars that narrow into a curve, with an area whose ends can be dragged."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import anywidget
import traitlets

from bacc_learn.kit.words import with_minus
from bacc_learn.pictures.kit import prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.approximate import Approximate
from bacc_learn.probability.curves.curve import Curve
from bacc_learn.probability.curves.draws import stretch, stretch_text
from bacc_learn.widgets.curves.area_under_curve.picture import (
    FINEST,
    WIDEST,
    CutCurve,
    across,
    cut_svg,
    value_at,
)
from bacc_learn.widgets.events.words import exact_values
from bacc_learn.widgets.kit import controls
from bacc_learn.widgets.kit.assets import script
from bacc_learn.widgets.kit.panel import FigurePanel
from bacc_learn.widgets.kit.typed_numbers import read_between

_PARTS = (1, 2, 5, 10, FINEST, 0)  # that each of the widest bars is cut into; 0 leaves the curve
_STEPS = 10  # that an end takes to cross one of the widest bars
_NAMES = "From", "To"
_NO_END = "no end"


class DraggedPicture(anywidget.AnyWidget):
    """A drawing with a handle on each of two ends. A key on a handle arrives as a message."""

    _esm = script("widgets/curves/area_under_curve/script.js")
    drawing = traitlets.Dict().tag(sync=True)
    drag = traitlets.Dict().tag(sync=True)
    room = traitlets.Int(WIDEST).tag(sync=True)


class AreaUnderCurve(FigurePanel):
    """Narrow some bars into a curve, and drag the ends of an area under it.

    An end moves by mouse, finger or arrow keys, or can be typed. Past the last bar, or with its
    box empty, it takes in the whole tail.

    Args:
        curve: a `bl.Curve`. If left out, it is a normal curve with mean 1 and SD 0.2.
        low, high: the ends of the area to start with. Leave one out for a tail. If both are
            left out, the area starts near the middle.
        bars: False starts with the curve itself. If left out, it starts with wide bars.
        label: what the axis measures, such as "minutes". If left out, it is "x", or the
            minutes that a coup takes if the curve is left out too. One letter, such as "z", also
            names the variable.

    >>> from bacc_learn import Curve
    >>> AreaUnderCurve(Curve.exponential(10), low=20, bars=False, label="minutes")
    <Area under a curve: run this cell to play>
    """

    def __init__(
        self,
        curve: Curve | None = None,
        low: float | None = None,
        high: float | None = None,
        *,
        bars: bool = True,
        label: str | None = None,
    ) -> None:
        self._label = str(label or ("minutes for a coup" if curve is None else "x"))
        curve = Curve.normal(1, 0.2) if curve is None else curve
        if not isinstance(curve, Curve):
            raise TypeError(f"{curve!r:.60} is not a curve. Try bl.Curve.normal(0, 1).")
        self._ends = [float(end) for end in stretch(low, high)]
        super().__init__("Area under a curve", css="widgets/curves/area_under_curve/style.css")
        self._curve, self._cut = curve, CutCurve(curve, 1, False)
        self._cuts = lru_cache(maxsize=1)(partial(CutCurve, curve))
        widest = self._cut.widest
        if low is None and high is None:
            start = math.floor(curve.quantile(0.25) / widest)
            self._ends = [_tidy(start * widest), _tidy((start + 2) * widest)]
        self._drag_id, self._anchor = None, 0.0
        widths = {f"{widest / parts:g}" if parts else "0: a curve": parts for parts in _PARTS}
        self._width = controls.stepped_slider(
            self, "Bar width", widths, lambda _: self._draw(), value=1 if bars else 0
        )
        self._measure = controls.choice(
            self,
            "Height",
            {"probability": False, "density": True},
            lambda _: self._draw(),
            value=not bars,
            buttons=True,
        )
        self._boxes = [controls.text_box(self, name, placeholder=_NO_END) for name in _NAMES]
        for end, box in enumerate(self._boxes):
            self.frame.on_typed(box, self.frame.guard(partial(self._type, end)))
        self._stage, self._view = DraggedPicture(), controls.steady_view()
        self._stage.observe(self._guard(lambda change: self._drag(**change["new"])), "drag")
        self._stage.on_msg(self._guard(lambda _, key, buffers: self._step(**key)))
        self._stage.observe(self._guard(lambda _: self._draw()), "room")
        self._draw()
        self.add_class("bl-area-panel")
        about_bars = [self._width, self._measure]
        first, rest = (about_bars, self._boxes) if bars else (self._boxes, about_bars)
        self._show(controls.row(*first, controls.more(*rest)), self._stage, self._view)

    def _figure(self) -> Figure:
        return traced(self._drawn(replace(self._cut, room=WIDEST)), title=self._chance())

    def _drawn(self, cut: CutCurve) -> str:
        said = f"{self._about_height()} {self._about_area()}"
        return cut_svg(cut, self._ends[0], self._ends[1], self._label, said)

    def _on_grid(self, value: float) -> float:
        """The nearest step. Past the last bar, an end takes in the whole tail."""
        step, (left, right) = self._cut.widest / _STEPS, self._cut.reach
        nearest = round(value / step) * step
        if left - step / 2 < nearest < right + step / 2:
            return _tidy(nearest)
        return math.inf if nearest > right else -math.inf

    def _drag(self, id: Any, end: int, share: float) -> None:
        """The other end stays where it was when the drag began, even if it is passed."""
        if id != self._drag_id:
            self._drag_id, self._anchor = id, self._ends[1 - end]
        ends = sorted([self._anchor, self._on_grid(value_at(self._cut, share))])
        if ends != self._ends:
            self._ends = ends
            self._draw()

    def _step(self, end: int, steps: int) -> None:
        """A key stops at the other end, which makes it easy to close the area up."""
        step, (left, right) = self._cut.widest / _STEPS, self._cut.reach
        start = min(max(self._ends[end], left - step), right + step)
        moved = self._on_grid(start + steps * step)
        self._ends[end] = max(moved, self._ends[0]) if end else min(moved, self._ends[1])
        self._draw()

    def _type(self, end: int, text: str) -> None:
        """An end that is typed past the other takes that one with it."""
        if text.strip().lower() not in ("", _NO_END):
            value = float(read_between(_NAMES[end], text, -1e50, 1e50, "g"))
        else:
            value = math.inf if end else -math.inf
        low, high = self._ends
        self._ends = [min(low, value), value] if end else [value, max(high, value)]
        self._draw()

    def _draw(self) -> None:
        room = min(max(self._stage.room, controls.NARROWEST), WIDEST)
        self._cut = self._cuts(self._width.value, self._measure.value, room)
        # An end may take in its own tail, but stops at the last bar on the other side.
        (low, high), (left, right) = self._ends, map(_tidy, self._cut.reach)
        self._ends = [right if low == math.inf else low, left if high == -math.inf else high]
        lines = [self._chance(), self._about_height(), self._about_area()]
        self._svg = self._drawn(self._cut)
        typed = [f"{end:.12g}" if math.isfinite(end) else "" for end in self._ends]
        handles = [
            {"share": across(self._cut, end), "text": text or _NO_END}
            for end, text in zip(self._ends, typed, strict=True)
        ]
        self._stage.drawing = {"svg": self._svg, "ends": handles}
        for box, text in zip(self._boxes, typed, strict=True):
            box.value = text
        more = exact_values({"The area": self._curve.area(*self._ends)})
        self._view.value = prose.note(*lines, bold=[0], room=3) + self._table() + more
        self._say(f"{lines[0]}. {lines[1]}")

    def _chance(self) -> str:
        name = self._label.upper() if len(self._label) == 1 else "X"
        low, high = self._ends
        event = with_minus(stretch_text(low, high, name))
        return f"P({event}) = {_chance_figures(self._curve.area(*self._ends))}"

    def _about_height(self) -> str:
        cut = self._cut
        if not cut.parts and cut.as_density:
            return "The curve's height is a density. Only an area under it is a probability."
        if not cut.parts:
            return "Nothing is left to see: each single value has probability 0."
        chance = cut.chances.max()
        if not cut.as_density:
            return f"The tallest bar has probability {_figures(chance)}."
        return (
            f"The tallest bar: height {_figures(chance / cut.width)} × width {cut.width:g} = "
            f"probability {_figures(chance)}."
        )

    def _about_area(self) -> str:
        if not self._cut.parts:
            return "The whole area is 1." if self._cut.as_density else ""
        added = "areas" if self._cut.as_density else "heights"
        total = _figures(self._cut.shaded(*self._ends))
        agrees = total == _figures(self._curve.area(*self._ends))
        if agrees or all(map(self._is_at_an_edge, self._ends)):
            return f"The chosen bars' {added} add up to {total}."
        return f"An end cuts through a bar, so the bars give only an estimate: {total}."

    def _is_at_an_edge(self, end: float) -> bool:
        left, right = self._cut.reach
        return not left < end < right or abs(math.remainder(end / self._cut.width, 1)) < 1e-6

    def _table(self) -> str:
        if self._cut.parts or not self._cut.as_density:
            return ""
        rows = [
            [
                with_minus(f"{name} {end:.12g}"),
                _figures(self._curve.height(end)),
                _chance_figures(self._curve.cdf(end)),
            ]
            if math.isfinite(end)
            else [f"{name} the far {'right' if end > 0 else 'left'}", 0, int(end > 0)]
            for name, end in zip(_NAMES, self._ends, strict=True)
        ]
        return svg.table(["", "height there", "area to its left"], rows)

    def _picture(self) -> str:
        return svg.themed_image(self._drawn(replace(self._cut, room=WIDEST))) + str(
            self._view.value
        )


def _tidy(number: float) -> float:
    """3 × 0.1 is 0.3."""
    return float(f"{number:.14g}")


def _figures(number: Any) -> str:
    is_rough = isinstance(number, Approximate) and number.error > 5e-5 * abs(number)
    return repr(number) if is_rough else f"{float(number):.4g}"


def _chance_figures(chance: Any) -> str:
    """Four figures, or as many as it takes not to round a chance up to 1."""
    if "±" in (rough := _figures(chance)):
        return rough
    texts = (f"{float(chance):.{figures}g}" for figures in range(4, 17))
    return next((text for text in texts if text != "1"), "1")

"""Buses on a line of time, and the gap between two of them that a passenger walks into."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from bacc_learn.kit.random_draws import seeds, uniform_inside
from bacc_learn.pictures import charts
from bacc_learn.pictures.charts import ORANGE, PURPLE
from bacc_learn.pictures.kit import motion, prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.plane import Edges
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.estimate import estimate_mean, margin_text
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

# Each turns numbers between 0 and 1 into gaps, with a mean of 10 minutes.
_GAPS: dict[str, Callable[[Any], Any]] = {
    "at random": lambda u: -10 * np.log(u),
    "every 10": lambda u: np.full_like(u, 10),
    "5 or 15": lambda u: np.where(u < 0.5, 5.0, 15.0),
}
_MINUTES, _CROWD, _WIDEST = 120, 1000, 640
_BUSES = 80  # a day, which is ample: they begin 100 minutes early, and last about 800
_BAR, _LONGEST = 5, 60  # minutes to a bar, and to the chart's end


class BusStop(FigurePanel):
    """Arrive at a bus stop, and compare the gap that you land in with an ordinary gap.

    The buses are 10 minutes apart on average. Each passenger of a crowd comes on a separate day.

    Args:
        buses: "at random" is a Poisson process, "every 10" is a timetable, and "5 or 15" tosses
            a coin for each gap. If left out, it is "at random".
        seed: any whole number, to get the same buses every time. If left out, they differ.

    >>> BusStop("5 or 15", seed=1)
    <A bus stop: run this cell to play>
    """

    def __init__(self, buses: str = "at random", *, seed: int | None = None) -> None:
        menus.check_choice("buses", buses, list(_GAPS), "a way for buses to come")
        self._random = seeds(seed)
        super().__init__("A bus stop")
        self._buses = controls.choice(
            self, "Buses", list(_GAPS), self._start, value=buses, buttons=True
        )
        self._moment = controls.slider(
            self, "You arrive at", self._draw_day, value=_MINUTES // 2, low=0, high=_MINUTES
        )
        day = controls.button(self, "Another day", self._new_day, primary=True)
        crowd = controls.button(self, f"Send {_CROWD:,} passengers", self._send_crowd)
        self._line, self._chart = (controls.Drawing(self, _WIDEST) for _ in range(2))
        self._news, self._means = controls.steady_view(), controls.steady_view()
        first, second = controls.row(day, self._moment), controls.row(crowd, self._buses)
        self._show(first, self._line, self._news, second, self._chart, self._means)
        self._start()

    def _start(self, _: object = None) -> None:
        self._landed, self._waits = np.empty(0), np.empty(0)
        self._draw_crowd()
        self._new_day()

    def _days(self, count: int) -> Any:
        """A row of bus times for each day. The first is shifted, so that no minute is special."""
        draws = uniform_inside(self._random, (count, _BUSES + 1))
        return _GAPS[self._buses.value](draws[:, 1:]).cumsum(axis=1) - 100 - 10 * draws[:, :1]

    def _new_day(self) -> None:
        self._today = np.append(-110, self._days(1)[0])  # so that there is always a bus before
        self._draw_day()

    def _send_crowd(self) -> None:
        days, rows = self._days(_CROWD), np.arange(_CROWD)
        gone = (days <= _MINUTES).sum(axis=1)
        last, coming = days[rows, gone - 1], days[rows, gone]
        self._landed = np.append(self._landed, coming - last)
        self._waits = np.append(self._waits, coming - _MINUTES)
        self._say(" ".join(self._draw_crowd()))

    def _draw_day(self, _: object = None) -> None:
        now = self._moment.value
        gone = self._today.searchsorted(now)
        last, coming = self._today[gone - 1 : gone + 1].round(1)
        lines = (
            f"You land in a gap of {coming - last:.1f} minutes.",
            f"The last bus left {now - last:.1f} minutes ago, and you wait {coming - now:.1f}.",
        )
        self._line.show(partial(_line_svg, self._today, last, now, coming))
        self._news.value = prose.note(*lines, bold=[0], room=2)
        self._say(" ".join(lines))

    def _draw_crowd(self) -> list[str]:
        lines = ["Mean of all the gaps: 10 minutes.", "No passengers have been sent yet."]
        if count := len(self._waits):
            lines[1:] = [
                f"Mean gap that {count:,} passengers landed in: {_mean(self._landed)}.",
                f"Their mean wait: {_mean(self._waits)}.",
            ]
        every = _GAPS[self._buses.value]((np.arange(_CROWD) + 0.5) / _CROWD)
        landed = self._landed
        if self._buses.value == "at random":  # move each gap to the middle of its bar
            every, landed = (_BAR * (gaps // _BAR + 0.5) for gaps in (every, landed))
        self._chart.show(partial(_chart_svg, every, landed))
        self._means.value = prose.note(*lines, room=3)
        return lines

    def _figure(self) -> Figure:
        return traced(self._line.full(), self._chart.full(), title=f"Buses: {self._buses.value}")

    def _picture(self) -> str:
        line, chart = (svg.themed_image(each.full()) for each in (self._line, self._chart))
        return f"{line}{self._news.value}{chart}"


def _mean(minutes: Any) -> str:
    counts = Counter(minutes.round(2).tolist())
    return "exactly 10" if list(counts) == [10] else margin_text(estimate_mean(counts, {}))


def _line_svg(times: Any, last: float, now: int, coming: float, width: int) -> str:
    plane, body = charts.axes(Edges(8, width, 0, 110), (0, _MINUTES), (0, 1), ("minutes", ""))
    left, you, right = (plane.x(t) for t in np.clip([last, now, coming], 0, _MINUTES))
    top, floor = plane.box.top, plane.box.bottom
    gap = svg.rect(left, top, right - left, floor - top, ORANGE, opacity=charts.PALE)
    wait = svg.rect(you, floor - 9, right - you, 9, ORANGE)
    marker = svg.rect(you - 1, top - 6, 2, floor - top + 6, "currentColor")
    body += motion.glide(gap + wait + marker + svg.text(you, 9, "you"), "you", seconds=0.15)
    shown = times[(times >= 0) & (times <= _MINUTES)]
    close = np.diff(shown, prepend=-np.inf) < 1.5  # such a bus would hide the one before it
    heights = np.where(close, 0.45, 0.7)
    body += charts.bars(plane, shown, heights, 2, PURPLE)
    body += charts.dots(plane, shown, heights, 4, PURPLE)
    key = [
        (svg.circle(12, 10, 4, PURPLE), "a bus"),
        (charts.sign(ORANGE, 14, opacity=charts.PALE), "your gap"),
        (charts.sign(ORANGE, 7), "your wait"),
    ]
    return charts.document(width, 110, body, key, f"{len(shown)} buses in {_MINUTES} minutes")


def _chart_svg(every: Any, landed: Any, width: int) -> str:
    """Two bars at each length: its proportion of all the gaps, and of those landed in."""
    tallies = [np.unique(gaps.round(6), return_counts=True) for gaps in (every, landed)]
    top = min(1, 1.6 * tallies[0][1].max() / len(every))
    names = "length of a gap, in minutes", "proportion"
    plane, body = charts.axes(Edges(0, width, 0, 200), (0, _LONGEST), (0, top), names)
    thick = plane.x(2) - plane.x(0)
    for (lengths, counts), shift, ink in zip(tallies, (-1, 1), (PURPLE, ORANGE), strict=True):
        fits = lengths < _LONGEST
        bars = charts.bars(plane, lengths[fits] + shift, counts[fits] / counts.sum(), thick, ink)
        body += motion.enter(bars, (ink, counts.sum()), motion.grow())
    key = [(charts.sign(PURPLE, 10), "all gaps"), (charts.sign(ORANGE, 10), "gaps landed in")]
    return charts.document(width, 200, body, key, "The lengths of all gaps, and of those landed in")

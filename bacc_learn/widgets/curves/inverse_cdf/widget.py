"""A density to draw in blocks, and uniform draws that its cdf turns into values."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from bacc_learn.kit import random_draws
from bacc_learn.kit.words import counted
from bacc_learn.pictures import charts
from bacc_learn.pictures.kit import prose, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.grid import Sheet, Tile, grid_svg
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.widgets.curves.inverse_cdf.picture import WIDEST, inverse_cdf, passage_svg
from bacc_learn.widgets.kit import controls
from bacc_learn.widgets.kit.grid import Grid
from bacc_learn.widgets.kit.panel import FigurePanel

_COLUMNS, _TALLEST = 6, 5
_LEVELS = range(_TALLEST, 0, -1)


class InverseCdf(FigurePanel):
    """Draw a density, and watch uniform draws pass through its cdf.

    The density runs from 0 to 6, in six columns of blocks, and is scaled to have area 1. Set a
    column's height by a click, a tap, or the arrow keys and Enter.

    Args:
        blocks: the heights of the six columns, each from 0 to 5. If left out, they make a hill.
        seed: a whole number that fixes the draws. If left out, they differ each time.

    >>> InverseCdf([5, 1, 0, 0, 1, 5], seed=1)
    <Inverse cdf: run this cell to play>
    """

    def __init__(
        self, blocks: Sequence[int] = (1, 5, 2, 1, 1, 0), *, seed: int | None = None
    ) -> None:
        listed = list(blocks) if np.iterable(blocks) else []
        fits = len(listed) == _COLUMNS and all(each in range(_TALLEST + 1) for each in listed)
        if not fits or not any(listed):
            raise ValueError(
                f"blocks={blocks!r:.60} makes no density. Give {_COLUMNS} whole numbers from 0 "
                f"to {_TALLEST}, not all 0, such as [1, 5, 2, 1, 1, 0]."
            )
        self._blocks, self._generator = np.array(listed, int), random_draws.seeds(seed)
        super().__init__("Inverse cdf", css="widgets/curves/inverse_cdf/style.css")
        self._grid = Grid(self, self._pick, hint="Pick a height. Pick a top block to remove it.")
        self._grid.add_class("bl-blocks")
        self._drawing, self._view = controls.Drawing(self, WIDEST), controls.steady_view()
        buttons = [
            controls.button(self, f"Draw {n:,}", partial(self._add, n), primary=n == 1)
            for n in (1, 20, 1000)
        ]
        row = controls.row(*buttons, controls.button(self, "Clear", self._clear))
        left = controls.column(self._grid, row)
        self._show(controls.columns(left, self._drawing), self._view)
        self._clear()

    @property
    def _density(self) -> Any:
        return self._blocks / self._blocks.sum()

    def _pick(self, row: int, column: int) -> None:
        blocks, level = self._blocks.copy(), _LEVELS[row]
        blocks[column] = level - 1 if blocks[column] == level else level
        if not blocks.any():
            raise ValueError("A density needs some area. Add a block before you remove this one.")
        self._blocks = blocks
        self._clear()

    def _clear(self) -> None:
        self._us = np.empty(0)
        self._grid.show(self._sheet())
        self._add(0)

    def _add(self, n: int) -> None:
        self._us = np.append(self._us, random_draws.uniform_inside(self._generator, n))
        self._drawing.show(partial(passage_svg, self._density, self._us, n))
        lines = self._lines()
        self._view.value = prose.note(*lines, bold=[0], room=2)
        self._say(" ".join(lines))

    def _lines(self) -> list[str]:
        total, tallest = self._blocks.sum(), int(self._blocks.argmax())
        exact = f"P({tallest} < X < {tallest + 1}) = {self._density[tallest]:.3f}"
        if not len(self._us):
            return [f"The whole area is 1, so a block has area 1/{total}.", f"{exact}."]
        xs = inverse_cdf(self._density, self._us)
        inside = np.count_nonzero(xs.astype(int) == tallest)
        return [
            f"The last draw: u = {self._us[-1]:.3f} gave x = {xs[-1]:.2f}.",
            f"{exact}, and {inside:,} of {counted(len(xs), 'draw')} landed there.",
        ]

    def _sheet(self) -> Sheet:
        def tile(level: int, x: int) -> Tile:
            height = int(self._blocks[x])
            action = "Remove the top one" if level == height else f"Make it {level}"
            words = f"From {x} to {x + 1}: {counted(height, 'block')}. {action}."
            return Tile("", charts.PURPLE, words, () if level <= height else ("dim",))

        return Sheet(
            "The shape of the density",
            [str(level) for level in _LEVELS],
            [f"{x}–{x + 1}" for x in range(_COLUMNS)],
            [[tile(level, x) for x in range(_COLUMNS)] for level in _LEVELS],
            row_title="blocks",
            column_title="x",
        )

    def _figure(self) -> Figure:
        return traced(self._drawing.full())

    def _picture(self) -> str:
        drawings = grid_svg(self._grid.sheet), self._drawing.full()
        return "".join(map(svg.themed_image, drawings)) + str(self._view.value)

"""Test shoe after shoe, honest or crooked, and count the alarms."""

from collections.abc import Sequence
from functools import cache

from bacc_learn.kit.random_draws import next_seed, seeds
from bacc_learn.odds.game import Game, exact
from bacc_learn.odds.vocabulary import cards_dealt, winner
from bacc_learn.pictures.evidence.findings import ALARM
from bacc_learn.pictures.kit import motion, palette, svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.prose import paragraph
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.estimate import estimate_share, margin_text
from bacc_learn.probability.inference.fit import p_values, power
from bacc_learn.rules.tableau import Tableau
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel

TESTS = 20  # at each press
_WIDEST = 620


def _without(*ranks: str) -> Game:
    return exact({rank: count for rank, count in exact().unseen.items() if rank not in ranks})


HONEST = "Honest"
SHOES = {
    HONEST: exact(),
    "No nines": _without("9"),
    "No eights or nines": _without("8", "9"),
    "Banker copies Player": exact(tableau=Tableau.banker_copies_player()),
}
COUNTED = {"Winners": winner, "Cards dealt": cards_dealt}
SIZES = (20, 60, 100, 200, 500, 1000, 2000, 5000, 10_000)
LEVELS = {"0.1%": 0.001, "0.25%": 0.0025, "1%": 0.01, "5%": 0.05, "10%": 0.1, "20%": 0.2}


@cache
def _power(shoe: str, counted: str, coups: int, level: float) -> float:
    return power(SHOES[shoe], coups, COUNTED[counted], level=level)


class ShoeTests(FigurePanel):
    """Test record after record against the honest game, and count the alarms.

    Each press deals twenty records. The proportion that raise an alarm stands beside its exact
    chance: the probability of a type I error if the shoe is honest, and the power if it is crooked.

    Args:
        seed: any whole number, to get the same coups every time. If left out, they differ.

    >>> ShoeTests(seed=1)
    <Shoe tests: run this cell to play>
    """

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__("Shoe tests")
        self._seeds = seeds(seed)
        self._found: list[float] = []
        again, sizes = self._start_again, menus.scale(SIZES)
        self._shoe = controls.choice(self, "Shoe", [*SHOES], again)
        self._counted = controls.choice(self, "Count", [*COUNTED], again)
        self._coups = controls.stepped_slider(self, "Coups a test", sizes, again, value=60)
        self._level = controls.stepped_slider(self, "Level", LEVELS, self._draw, value=0.05)
        self._view = controls.Drawing(self, _WIDEST)
        run = controls.button(self, f"Run {TESTS} tests", self._run, primary=True)
        reset = controls.button(self, "Reset", again)
        more = controls.more(self._level, self._shoe, self._counted, reset)
        self._show(controls.row(run, self._coups, more), self._view)
        self._draw()

    def _figure(self) -> Figure:
        tests = f"tests of {self._coups.label} coups at the {self._level.label} level"
        return traced(*self._pictures(_WIDEST), title=f"{self._shoe.value}: {tests}")

    def _run(self) -> None:
        coups = self._coups.value
        run = SHOES[self._shoe.value].simulate(TESTS * coups, seed=next_seed(self._seeds))
        self._found += p_values(run, COUNTED[self._counted.value], coups=coups).tolist()
        self._draw()

    def _start_again(self, _: object = None) -> None:
        self._found = []
        self._draw()

    def _draw(self, _: object = None) -> None:
        level, found = self._level.value, self._found
        chance = _power(self._shoe.value, self._counted.value, self._coups.value, level)
        alarms = [p <= level for p in found]
        self._latest = f"Each tile is the p-value of one record of {self._coups.value:,} coups."
        share = 0.0
        if found:
            share = estimate = estimate_share(sum(alarms), len(found))
            self._latest = (
                f"Alarms: {sum(alarms[-TESTS:])} in the latest {TESTS} tests, and {sum(alarms):,} "
                f"in all {len(found):,}: a proportion of {margin_text(estimate)}."
            )
        meaning = "This shoe is crooked. The power, the probability of catching it, is"
        if self._shoe.value == HONEST:
            meaning = (
                "This shoe is honest, so every alarm is false. A test raises one with probability"
            )
        self._meaning = f"{meaning} {chance:.1%}."
        self._bars = [
            svg.Bar("So far", share, f"{share:.1%}" if found else "no tests", ALARM),
            svg.Bar("Exact", chance, f"{chance:.1%}", palette.ACCENT),
        ]
        self._view.show(lambda width: self._page(*self._pictures(width)))
        self._say(f"{self._latest} {self._meaning}")

    def _pictures(self, width: int) -> tuple[str, str]:
        bars = svg.bars(self._bars, "The proportion of tests that raise an alarm", width=width)
        return _tiles_svg(self._found, self._level.value, width), bars

    def _page(self, tiles: str, bars: str) -> str:
        return tiles + paragraph(self._latest) + bars + paragraph(self._meaning)

    def _picture(self) -> str:
        return self._page(*map(svg.image, self._pictures(_WIDEST)))


def _tiles_svg(found: Sequence[float], level: float, width: int) -> str:
    """A tile for each of the latest tests, with its p-value. An alarm is dark and says so."""
    across, latest, body = 10 if width > 560 else 5, found[-TESTS:], ""
    step = width / across
    for place in range(TESTS):
        row, column = divmod(place, across)
        x, y = step * column, 48 * row + 1
        body += svg.rect(x, y, step - 4, 44, "currentColor", opacity=0.08, rx=5)
        if not latest:
            continue
        p, middle = latest[place], x + step / 2 - 2
        fill = ALARM if p <= level else palette.FAINT
        look = {"fill": palette.ink_on(fill), "font_size": 13}
        tile = svg.rect(x, y, step - 4, 44, fill, rx=5)
        text = "<0.001" if p < 0.001 else f"{p:.3f}"
        tile += svg.text(middle, y + (14 if p <= level else 22), text, "middle", **look)
        if p <= level:
            tile += svg.text(middle, y + 31, "alarm", "middle", font_weight=700, **look)
        body += motion.enter(tile, (len(found), place), motion.TURN, after=place / 24, seconds=0.2)
    said = ", ".join(f"{p:.3f}" for p in latest) or "None yet"
    return svg.document(width, 48 * TESTS // across, body, "The latest p-values", said)

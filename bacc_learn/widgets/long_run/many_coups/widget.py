"""Counts, waits, streaks and sums: the exact bars, with dealt ones growing in front."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from bacc_learn.kit.arguments import at_most, whole_number
from bacc_learn.kit.random_draws import next_seed, seeds
from bacc_learn.kit.words import plural
from bacc_learn.odds.game import AnyShoe
from bacc_learn.odds.vocabulary import banker, player, tie
from bacc_learn.pictures.charts import rounded
from bacc_learn.pictures.kit import svg
from bacc_learn.pictures.kit.figures import Figure
from bacc_learn.pictures.kit.prose import paragraph
from bacc_learn.pictures.kit.tracing import traced
from bacc_learn.probability.core.columns import Array
from bacc_learn.probability.core.samples import Sample
from bacc_learn.probability.core.sources import Source, tally
from bacc_learn.probability.core.variables import Variable
from bacc_learn.rules.decks import DEFAULT_DECKS
from bacc_learn.rules.tableau import Tableau
from bacc_learn.widgets.kit import controls, menus
from bacc_learn.widgets.kit.panel import FigurePanel
from bacc_learn.widgets.kit.sources import asked_of, check_does_not_overlap, chosen_source
from bacc_learn.widgets.long_run.histograms import Histogram
from bacc_learn.widgets.long_run.many_coups import picture
from bacc_learn.widgets.long_run.many_coups.model import QUESTIONS, Repeated, Trials

MOST_N = MOST_TRIALS = 2_000  # in one trial, and at one press
MenuEntry = tuple[Variable, Variable | None]  # a variable, and what is given

_WIDEST = 720
_STOPS = (1, 2, 3, 4, 5, 10, 20, 30, 50, 75, 100, 200, 500, 1000)
_ASK_DIRECTLY = "Ask a simulation directly, as in bl.count_of(event, 10, run)."
_CURVES = {"count": ("Poisson", "normal"), "sum": ("normal",)}
_EVENTS = (
    tie,
    banker.wins,
    player.natural,
    (player.natural & banker.natural).named("both have naturals"),
    (tie & (player.total == 0)).named("a tie at 0"),
)


class ManyCoups(FigurePanel):
    """Count, wait or add up over many coups, and compare the results with the exact distribution.

    One deal is a stretch of coups, and gives one result.

    Args:
        question: what to find in each deal: the "count" of an event, the "wait" until it
            happens, its longest "streak", or the "sum" of a bet. If left out, "count".
        variable: the event, or for a sum the bet. If left out, a tie, or the Banker bet.
        n: how many coups are in a deal, up to 2,000. If left out, 10.
        given: an event. Coups in which it does not happen are passed over. If left out, none are.
        trials: how many deals to make at the start, up to 2,000. If left out, none.
        curve: "Poisson" (for a count) or "normal" (for a count or a sum), to draw over the bars.
            If left out, neither.
        source: what is repeated: an experiment such as `bl.dice(1)`, or an exact game. With a
            simulation or a record, the deals are read from it in order. If left out, the
            variable's own experiment, or the shoe that follows.
        decks: how many decks are in the shoe, a count for each rank, or a game. If left out, 6.
        tableau: the drawing rules. If left out, the standard ones.
        seed: any whole number, to get the same coups every time. If left out, they differ.

    >>> from bacc_learn import tie
    >>> ties = ManyCoups("count", tie, 30, trials=5, seed=1)
    >>> len(ties.results)
    5
    """

    def __init__(
        self,
        question: str = "count",
        variable: Variable | None = None,
        n: int = 10,
        *,
        given: Variable | None = None,
        trials: int = 0,
        curve: str | None = None,
        source: Source[Any] | None = None,
        decks: AnyShoe = DEFAULT_DECKS,
        tableau: Tableau | None = None,
        seed: int | None = None,
    ) -> None:
        menus.check_choice("question", question, QUESTIONS, "a question")
        if curve not in (None, *_CURVES.get(question, ())):
            raise ValueError(
                f'curve={curve!r} does not suit a {question}. A count takes "Poisson" or '
                '"normal", and a sum "normal".'
            )
        n = at_most(n, "n", MOST_N)
        trials = whole_number(trials, "trials") and at_most(trials, "trials", MOST_TRIALS)
        source = chosen_source(source, variable, given, decks=decks, tableau=tableau)
        self._source, self._seeds, game = source, seeds(seed), source.exact_source
        variable, given = asked_of(source, variable), asked_of(source, given)
        if variable is not None:
            tally(source, (variable,), given)  # says what is wrong with it, if anything is
            check_does_not_overlap(variable, _ASK_DIRECTLY)
        if given is not None:
            game.P(given)  # says what is wrong with it, if anything is
        events: list[MenuEntry] = [(event, None) for event in menus.usual_events(source, _EVENTS)]
        if bets := menus.usual_bets(source):
            events.insert(2, (banker.wins, ~tie))
        amounts = bets or game.suggestions.numbers.values()
        sums: list[MenuEntry] = [(amount, None) for amount in amounts] or [*events]
        usual = sums if question == "sum" else events
        own = (usual[0][0] if variable is None else variable, given)
        usual.append(own)
        self._menus = [{_name(*entry): entry for entry in menu} for menu in (events, sums)]

        super().__init__("Many coups")
        questions = {name.capitalize(): name for name in QUESTIONS}
        ask, labels = self._ask, ("Event", "Bet" if bets else "Of")
        self._question = controls.choice(self, "Ask", questions, ask, value=question, buttons=True)
        self._event, self._bet = (
            controls.choice(self, label, [*menu], ask, value=_name(*own) if each is usual else None)
            for label, menu, each in zip(labels, self._menus, (events, sums), strict=True)
        )
        outcomes = plural(source.about.noun).capitalize()
        self._n = controls.stepped_slider(self, outcomes, menus.scale(_STOPS, n), ask, value=n)
        self._curves = {
            name: controls.checkbox(self, f"Show {name}", self._draw, value=name == curve)
            for name in _CURVES["count"]
        }
        deal = menus.deal_buttons(self, source, (1, 10, 1000), self._deal)
        self._chart, self._run = controls.Drawing(self, _WIDEST), 0
        asking = controls.row(self._question, self._event, self._bet)
        restart = controls.button(self, "Start again", ask)
        more = controls.more(asking, *self._curves.values(), restart)
        self._show(controls.row(*deal, self._n, more), self._chart)
        self._restart()
        self._deal(trials, at_once=True) if trials else self._draw()

    @property
    def results(self) -> Array:
        """The result of each deal so far."""
        return self._results.copy()

    def _figure(self) -> Figure:
        return traced(self._bars(_WIDEST), title=self._subject)

    def _ask(self, _: object = None) -> None:
        self._restart()
        self._draw()

    def _restart(self) -> None:
        question = self._question.value
        summing = question == "sum"
        variable, given = self._menus[summing][(self._bet if summing else self._event).value]
        self._asked = Repeated(question, variable, given, self._n.value, self._source)
        self._results: Array = np.empty(0)
        self._latest: Trials | None = None
        controls.set_visible(self._event, not summing)
        controls.set_visible(self._bet, summing)
        controls.set_visible(self._n, question != "wait")
        for name, box in self._curves.items():
            controls.set_visible(box, name in _CURVES.get(question, ()))

    def _deal(self, trials: int, *, at_once: bool = False) -> None:
        if isinstance(self._source, Sample):
            self._latest = self._asked.read_on(trials, self._source, len(self._results))
        else:
            self._latest = self._asked.run(trials, next_seed(self._seeds))
        self._results = np.append(self._results, self._latest.results[::-1])
        self._run += 1
        self._draw(new=0 if at_once else len(self._latest.results))

    def _draw(self, _: object = None, *, new: int = 0) -> None:
        asked, results, latest = self._asked, self._results, self._latest
        curves = [c for c in _CURVES.get(asked.question, ()) if self._curves[c].value]
        self._subject, measured = _name(asked.variable, asked.given), picture.measured(asked)
        summary = f"{self._subject}: {measured}. The exact mean is {rounded(asked.law.mean())}."
        histogram = Histogram(asked.law, results, curves, measured, "deal")
        self._bars = partial(histogram.draw, words=summary, run=self._run, new=new)
        self._strip = partial(picture.trial_svg, asked, latest, run=self._run)
        trial = picture.trial_words(asked, latest)
        self._words = paragraph(f"Asking about: {self._subject}. {trial}")
        self._table = picture.figures_table(asked, results, curves)
        self._chart.show(
            lambda width: self._words + self._strip(width) + self._bars(width) + self._table(width)
        )
        self._say(f"{trial} {len(results):,} dealt." if len(results) else summary)

    def _picture(self) -> str:
        strip = svg.image(self._strip(_WIDEST)) if self._latest else ""
        chart = svg.image(self._bars(_WIDEST, new=0))
        return f"{self._words}{strip}<br>{chart}{self._table(_WIDEST)}"


def _name(variable: Variable, given: Variable | None) -> str:
    if given is None:
        return str(variable)
    no_ties = given.recipe.key == (~tie).recipe.key
    return f"{variable}, " + ("ties left out" if no_ties else f"given {given}")

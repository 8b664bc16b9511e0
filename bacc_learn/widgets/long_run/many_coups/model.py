"""A count, wait, streak or sum over many outcomes: its exact probabilities, and trials of it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from bacc_learn.kit.words import counted
from bacc_learn.probability.core.columns import Array
from bacc_learn.probability.core.samples import Sample
from bacc_learn.probability.core.sources import Source
from bacc_learn.probability.core.variables import Variable
from bacc_learn.probability.trials import independent
from bacc_learn.probability.trials.lattice import Lattice, lattice_of, repeated
from bacc_learn.probability.trials.questions import streaks_in, stretches, waits_in

QUESTIONS = ("count", "wait", "streak", "sum")


class Trials(NamedTuple):
    results: Array  # the first is that of the trial that is shown
    marks: Array  # for each outcome of that trial: its winner, say
    values: Array  # and the variable in each


@dataclass(frozen=True, eq=False)
class Repeated:
    """One of QUESTIONS about a variable, in the outcomes of a source where `given` holds."""

    question: str
    variable: Variable
    given: Variable | None
    n: int
    source: Source[Any]

    @cached_property
    def law(self) -> Lattice:
        game = self.source.exact_source
        if self.question == "sum":
            return repeated(lattice_of(game.distribution(self.variable, given=self.given)), self.n)
        chance = float(game.P(self.variable, given=self.given))
        if self.question == "wait":
            return independent.wait_chances(chance)
        if self.question == "count":
            return independent.count_chances(chance, self.n)
        return independent.streak_chances(chance, self.n)

    def run(self, trials: int, seed: int) -> Trials:
        """Deal so many trials afresh."""
        game, each = (
            self.source.exact_source,
            self.law.mean() if self.question == "wait" else self.n,
        )
        size = math.ceil(trials * each / (1 if self.given is None else game.P(self.given)))
        while True:  # a longer run starts as the shorter one did, so trying again adds no bias
            size += size // 5 + 10
            run = game.simulate(size, seed=seed)
            values = run.values(self.variable, given=self.given)
            if len(results := self._results(values)[:trials]) == trials:
                first = results[0] if self.question == "wait" else self.n
                return Trials(results, self._marks(run)[:first], values[:first])

    def read_on(self, trials: int, sample: Sample, done: int) -> Trials:
        """The next trials of a sample, or as many as are left, with the last of them first."""
        values = sample.values(self.variable, given=self.given)
        results = self._results(values)[: done + trials]
        if len(results) <= done:
            raise ValueError(
                f"These {counted(len(sample), sample.about.noun)} hold {counted(done, 'deal')} of "
                "this kind, and no more. Ask about shorter ones, or press Start again."
            )
        lengths = results if self.question == "wait" else np.full(len(results), self.n)
        last = slice(int(lengths[:-1].sum()), int(lengths.sum()))
        return Trials(results[done:][::-1], self._marks(sample)[last], values[last])

    def _marks(self, run: Sample) -> Array:
        shown = self.source.exact_source.suggestions.result
        return run.values(self.variable if shown is None else shown, given=self.given)

    def _results(self, values: Array) -> Array:
        if self.question == "wait":
            return waits_in(values)
        if len(values) < self.n:
            return values[:0]
        rows = stretches(values, self.n)
        return streaks_in(rows) if self.question == "streak" else rows.sum(axis=1).round(9)

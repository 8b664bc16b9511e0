"""The exact source: every coup that a shoe can deal, each with its number of ways."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from bacc_learn.probability.columns import group, rows_at
from bacc_learn.probability.every_coup import (
    BY_RANK,
    BY_VALUE,
    EveryCoup,
    NeedsRanks,
    Stock,
    bag_count,
    every_coup,
    ways,
)
from bacc_learn.probability.exact_number import Exact
from bacc_learn.probability.outcomes import Table
from bacc_learn.probability.sources import Source, Tally, Weights
from bacc_learn.probability.variables import Variable
from bacc_learn.rules.cards import RANKS
from bacc_learn.rules.decks import DEFAULT_DECKS, Decks, describe, read_decks
from bacc_learn.rules.shoe import Shoe
from bacc_learn.rules.tableau import Tableau, or_standard


def exact(decks: Decks | float | Shoe = DEFAULT_DECKS, *, tableau: Tableau | None = None) -> "Game":
    """The next coup from a shoe, ready for exact questions.

    `decks` is 1 to 24, `math.inf`, counts by rank, or a `Shoe`: its unseen cards and its
    tableau, as they are now.

    >>> from bacc_learn import banker, player
    >>> exact().P(player.two_card_total == 0)
    595/4043 ≈ 0.147168
    >>> exact({"A": 3, "9": 4, "K": 10}).P(banker.natural)
    23/68 ≈ 0.338235
    """
    if isinstance(decks, Shoe):
        return exact(decks.unseen, tableau=decks.tableau if tableau is None else tableau)
    if isinstance(decks, float) and decks == math.inf:
        return Game(Stock((1,) * len(RANKS), endless=True), or_standard(tableau))
    return Game(Stock(read_decks(decks)), or_standard(tableau))


class Game(Source[Exact]):
    """All possible coups of one shoe under one tableau. Get one from `exact`."""

    def __init__(self, stock: Stock, tableau: Tableau) -> None:
        self._stock, self._tableau = stock, tableau
        self._ways: dict[int, Table] = {}

    @property
    def tableau(self) -> Tableau:
        return self._tableau

    def SD(self, variable: Variable, *extra: object, given: Variable | None = None) -> float:
        return math.sqrt(self.Var(variable, *extra, given=given))

    def _weigh(self, variables: tuple[Variable, ...]) -> Weights:
        fold = _fold(self._tableau, variables)
        if fold.kinds not in self._ways:
            self._ways[fold.kinds] = ways(self._stock, fold.kinds)
        weights = np.add.reduceat(self._ways[fold.kinds].take(fold.bags) * fold.coups, fold.starts)
        return {
            v: weight for v, weight in zip(fold.values, weights.tolist(), strict=True) if weight
        }

    @staticmethod
    def _share(part: int, whole: int) -> Exact:
        return Exact(part, whole)

    def _mean(self, tally: Tally) -> Exact:
        return tally.mean(lambda x: x)

    def _covariance(self, tally: Tally) -> Exact:
        product = tally.mean(lambda *v: v[0] * v[-1])
        return Exact(product - tally.mean(lambda *v: v[0]) * tally.mean(lambda *v: v[-1]))

    def _never(self, given: Variable | None) -> str:
        return (
            f"The condition '{given}' has probability 0 here, so there is nothing to divide by. "
            "Choose a condition that can happen."
        )

    def __repr__(self) -> str:
        shoe = "an infinite shoe" if self._stock.endless else describe(self._stock.counts)
        rules = "" if self._tableau == Tableau.standard() else ", with a changed tableau"
        return f"<Every coup from {shoe}{rules}>"


@dataclass(frozen=True)
class _Fold:
    """For each combination of values, how many coups of each bag have it. True of any shoe."""

    kinds: int
    values: list[tuple[Any, ...]]
    starts: Table  # where each combination's run begins in `bags` and `coups`
    bags: Table
    coups: Table


_folds: dict[Hashable, _Fold] = {}  # the latest used comes last
_MOST_ENTRIES = 1_500_000  # in all the folds kept, about 24 MB


def _fold(tableau: Tableau, variables: tuple[Variable, ...]) -> _Fold:
    key = (tableau, *(variable._recipe.key for variable in variables))
    fold = _folds.pop(key, None)
    if fold is None:
        try:
            fold = _fold_onto_bags(every_coup(tableau, BY_VALUE), variables)
        except NeedsRanks:
            fold = None  # go on outside this block, to keep it out of any error shown
        fold = fold or _fold_onto_bags(every_coup(tableau, BY_RANK), variables)
        while sum(len(kept.bags) for kept in _folds.values()) > _MOST_ENTRIES:
            del _folds[next(iter(_folds))]
    _folds[key] = fold
    return fold


def _fold_onto_bags(coups: EveryCoup, variables: tuple[Variable, ...]) -> _Fold:
    columns = [variable._recipe.column(coups) for variable in variables]
    groups, examples = group(columns)
    bags = bag_count(coups.kinds)
    smallest = np.min_scalar_type(max(2**16, len(examples) * bags))  # sorts quickest
    pairs, counts = np.unique(groups.astype(smallest) * bags + coups.bags, return_counts=True)
    starts = np.searchsorted(pairs // bags, np.arange(len(examples)))
    values = list(rows_at(columns, examples))
    return _Fold(coups.kinds, values, starts, (pairs % bags).astype(np.intp), counts.astype("i8"))

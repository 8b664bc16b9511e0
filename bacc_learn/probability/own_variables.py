"""A student's own function of a coup, as a variable.

Calling it on each of 1.66 million coups would be slow, and most functions read little: the two
totals, say. So it is called once for each group of coups that agree on all that it has read so
far, and a group is split only when the function asks for more.
"""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from bacc_learn.probability.columns import (
    Codes,
    Column,
    Coups,
    Fact,
    NoAnswer,
    column_of,
    group,
    rows_at,
)
from bacc_learn.probability.exact_number import as_meant
from bacc_learn.probability.progress import Progress, reporting
from bacc_learn.probability.stand_ins import StandIn, Unanswered
from bacc_learn.probability.variables import Recipe, Variable
from bacc_learn.rules.coup import Coup

__all__ = ["variable"]

Function = Callable[[Coup], Any]


def variable(function: Function, name: str | None = None) -> Variable:
    """Make a variable from a function of a coup. It works as a decorator too.

    The function returns a number, True or False, or text. It must depend on the coup alone,
    since its answers are remembered.

    >>> from bacc_learn import exact
    >>> best = variable(lambda coup: max(coup.player.total, coup.banker.total), "best total")
    >>> f"{exact().E(best):.2f}"
    '6.91'
    """
    if not callable(function):
        raise TypeError(
            f"{function!r} is not a function. Write one such as "
            "bl.variable(lambda coup: coup.player.total)."
        )
    words = name or getattr(function, "__name__", str(function)).replace("<lambda>", "my variable")
    columns: WeakKeyDictionary[Coups, Column] = WeakKeyDictionary()

    def column(coups: Coups) -> Column:
        if coups not in columns:
            with reporting(f"Working out {words}") as progress:
                columns[coups] = _evaluate(function, coups, progress)
        return columns[coups]

    return Variable(Recipe(object(), lambda coup: _result(function, coup), column), "any", words)


def _evaluate(function: Function, coups: Coups, progress: Progress) -> Column:
    known: dict[Fact, Column] = {}
    facts: dict[Fact, Any] = {}
    stand_in = StandIn(facts, coups.tableau)
    results: list[Any] = []
    codes = np.zeros(len(coups), np.intp)
    rows: Codes = np.arange(len(coups))  # the coups still without a result
    while len(rows):
        everyone = Column(np.zeros(len(rows), np.uint8), [None])
        columns = [everyone, *(Column(c.codes[rows], c.values) for c in known.values())]
        groups, examples = group(columns)
        answers = []
        same: dict[Any, Any] = {}  # one copy of each answer: a failure holds a whole traceback
        for done, (_, *values) in enumerate(rows_at(columns, examples)):
            facts.update(zip(known, values, strict=True))
            answer = _answer(function, stand_in)
            answers.append(same.setdefault(answer, answer))
            if done % 5000 == 0:
                progress(done, len(examples))
        codes[rows] = groups + len(results)
        wanted = dict.fromkeys(answer for answer in answers if isinstance(answer, Fact))
        known |= {fact: coups.column(fact) for fact in wanted}
        rows = rows[np.array([isinstance(answer, Fact) for answer in answers])[groups]]
        results += answers
    used = np.flatnonzero(np.bincount(codes))
    return column_of(np.searchsorted(used, codes), [results[i] for i in used.tolist()])


def _answer(function: Function, stand_in: StandIn) -> Any:
    try:
        return _result(function, stand_in)
    except Unanswered as unanswered:
        return unanswered.wanted


def _result(function: Function, coup: Coup) -> Any:
    try:
        return _plain(function(coup))
    except Exception as error:
        reason = f"its function stopped with {type(error).__name__}: {error}"
        if "NoneType" in reason:
            reason += ". An undealt third card is None: add given=player.draws or banker.draws."
        return NoAnswer(reason, error)


def _plain(value: Any) -> Any:
    """A function's result as an exact number, True or False, text, None or a tuple of them."""
    if value is None or type(value) in (int, bool) or isinstance(value, str):
        return value
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, Variable):
        raise TypeError("inside a function, read the coup: coup.player.total, not player.total")
    try:
        return as_meant(value)
    except TypeError:
        kind = type(value).__name__.strip("_")
        raise TypeError(f"return a number, True or False, or text, not a {kind}") from None

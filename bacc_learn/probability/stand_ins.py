"""A coup that answers only from the facts it has been given, and asks for any other."""

from typing import Any

from bacc_learn.probability.columns import Fact, NoAnswer
from bacc_learn.rules.cards import Card
from bacc_learn.rules.coup import Coup
from bacc_learn.rules.hand import Hand
from bacc_learn.rules.tableau import Tableau


class Unanswered(BaseException):  # not an Exception, so that a student's `except` lets it by
    """A function read a fact that was not given, or that has no answer."""

    def __init__(self, wanted: Fact | NoAnswer) -> None:
        self.wanted = wanted


class _Reader:
    def __init__(self, facts: dict[Fact, Any], side: str | None, card: int | None = None) -> None:
        self._facts, self._side, self._card = facts, side, card


def _look_up(facts: dict[Any, Any], fact: tuple[str, str | None, int | None]) -> Any:
    if fact not in facts:
        raise Unanswered(Fact(*fact))
    value = facts[fact]
    if isinstance(value, NoAnswer):
        raise Unanswered(value)
    return value


def _fact(name: str) -> Any:
    return property(lambda self: _look_up(self._facts, (name, self._side, self._card)))


class _Card(_Reader, Card):
    value, rank, suit = _fact("value"), _fact("rank"), _fact("suit")


class _Hand(_Reader, Hand):
    total, two_card_total = _fact("total"), _fact("two_card_total")
    draws, natural, pair = _fact("draws"), _fact("natural"), _fact("pair")

    def __init__(self, facts: dict[Fact, Any], side: str) -> None:
        super().__init__(facts, side)
        self._cards = tuple(_Card(facts, side, place) for place in range(3))

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards if self.draws else self._cards[:2]

    @property
    def wins(self) -> bool:
        return bool(_look_up(self._facts, Fact("winner")).lower() == self._side)


class StandIn(_Reader, Coup):
    """Stands for every coup that agrees with `facts`."""

    winner, cards_dealt = _fact("winner"), _fact("cards_dealt")

    def __init__(self, facts: dict[Fact, Any], tableau: Tableau) -> None:
        super().__init__(facts, None)
        vars(self).update(player=_Hand(facts, "player"), banker=_Hand(facts, "banker"))
        vars(self).update(tableau=tableau)

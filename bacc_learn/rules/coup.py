"""One coup: dealing it, and the explained steps by which it went."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from bacc_learn.rules import wording
from bacc_learn.rules.cards import Card, Cards, read_cards
from bacc_learn.rules.hand import Hand, Winner, winner_of
from bacc_learn.rules.tableau import Cell, Tableau, or_standard

MOST_CARDS = 6  # that one coup can use

Side = Literal["Player", "Banker"]


@dataclass(frozen=True, repr=False)
class Step:
    """One thing that happens in a coup. `str(step)` says it, with the reason.

    `player` and `banker` are the hands showing once it has happened, so a step never
    gives away a later card. `side` is the hand that gets a card or makes a decision.
    """

    kind: Literal["card", "natural", "decision", "result"]
    side: Side | None
    player: Hand
    banker: Hand
    tableau: Tableau

    @property
    def card(self) -> Card | None:
        """The card that this step deals, if it deals one."""
        return self._hand.cards[-1] if self.kind == "card" else None

    @property
    def cell(self) -> Cell | None:
        """The cell of the tableau in use, if this is Banker's decision."""
        deciding = self.kind == "decision" and self.side == "Banker"
        return (self.banker.total, self.player.third) if deciding else None

    @property
    def draws(self) -> bool | None:
        """Whether the hand draws, if this is a decision."""
        if self.cell is not None:
            return self.tableau.banker_draws(*self.cell)
        return self.tableau.player_draws(self.player.total) if self.kind == "decision" else None

    @property
    def _hand(self) -> Hand:
        return self.player if self.side == "Player" else self.banker

    def __str__(self) -> str:
        match self.kind, self.side:
            case "card", side:
                return wording.card_sentence(str(side), self._hand)
            case "natural", _:
                return wording.natural_sentence(self.player, self.banker)
            case "decision", "Player":
                return wording.player_sentence(self.tableau, self.player)
            case "decision", _:
                return wording.banker_sentence(self.tableau, self.player, self.banker)
            case _:
                return wording.result_sentence(self.player, self.banker)

    def __repr__(self) -> str:
        return f"<Step: {self}>"


@dataclass(frozen=True, repr=False)
class Coup:
    """One finished round of the game. Get one from `deal` or from a `Shoe`."""

    player: Hand
    banker: Hand
    tableau: Tableau = field(default_factory=Tableau.standard)

    @property
    def winner(self) -> Winner:
        return winner_of(self.player.total, self.banker.total)

    @property
    def tie(self) -> bool:
        return self.winner == Winner.TIE

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards used, in the order in which they left the shoe."""
        player, banker = self.player.cards, self.banker.cards
        return (player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:])

    @property
    def cards_dealt(self) -> int:
        return 4 + self.player.draws + self.banker.draws

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each card, each decision and the result, in order."""
        return tuple(_steps(iter(self.cards), self.tableau))

    def __repr__(self) -> str:
        result = "a tie" if self.tie else f"{self.winner} wins"
        return f"<Coup: Player {self.player}, Banker {self.banker}: {result}>"


class OutOfCards(ValueError):
    """The cards ran out before the coup was over."""


def _steps(cards: Iterator[Card], tableau: Tableau) -> Iterator[Step]:
    """The order of play. Takes only the cards that the coup needs."""
    hands = {"Player": Hand(), "Banker": Hand()}
    sides: tuple[Side, Side] = ("Player", "Banker")

    def give_card(side: Side) -> Step:
        held, card = hands[side].cards, next(cards, None)
        if card is None:
            raise OutOfCards(f"{side} needs a {wording.ORDINALS[len(held)]} card")
        hands[side] = Hand((*held, card))
        return Step("card", side, hands["Player"], hands["Banker"], tableau)

    for side in sides * 2:
        yield give_card(side)
    if hands["Player"].natural or hands["Banker"].natural:
        yield Step("natural", None, hands["Player"], hands["Banker"], tableau)
    else:
        for side in sides:
            decision = Step("decision", side, hands["Player"], hands["Banker"], tableau)
            yield decision
            if decision.draws:
                yield give_card(side)
    winner = winner_of(hands["Player"].total, hands["Banker"].total)
    player, banker = (Hand(hands[side].cards, wins=winner == side) for side in sides)
    yield Step("result", None, player, banker, tableau)


def play(cards: Iterable[Card], tableau: Tableau) -> Coup:
    """The coup that these cards make under this tableau."""
    *_, result = _steps(iter(cards), tableau)
    return Coup(result.player, result.banker, tableau)


def deal(cards: Cards, *, tableau: Tableau | None = None) -> Coup:
    """Play one coup from cards in the order they leave the shoe. Spare cards stay undealt.

    >>> coup = deal("9h 5c 4d Ks 7h 2c")
    >>> coup
    <Coup: Player 9♥ 4♦ 7♥ (total 0), Banker 5♣ K♠ 2♣ (total 7): Banker wins>
    >>> print(coup.steps[-1])
    Banker's 7 beats Player's 0, so Banker wins.
    """
    try:
        return play(read_cards(cards), or_standard(tableau))
    except OutOfCards as need:
        raise ValueError(
            f"Too few cards in {cards!r}: {need}. Add more at the end; "
            "six cards are always enough, and spare ones stay undealt."
        ) from None

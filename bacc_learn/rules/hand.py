"""A hand of cards, and which of two hands wins."""

from dataclasses import dataclass
from enum import StrEnum

from bacc_learn.rules.cards import Card, drop_tens
from bacc_learn.rules.tableau import is_natural


class Winner(StrEnum):
    """The result of a coup. Each is also plain text: `Winner.TIE == "Tie"`."""

    PLAYER = "Player"
    BANKER = "Banker"
    TIE = "Tie"

    def __repr__(self) -> str:
        return repr(self.value)


def winner_of(player_total: int, banker_total: int) -> Winner:
    """The higher total wins, and equal totals tie."""
    if player_total == banker_total:
        return Winner.TIE
    return Winner.PLAYER if player_total > banker_total else Winner.BANKER


def read_winner(typed: object) -> Winner:
    """The result that a word or its first letter names, in any case."""
    for result in Winner:
        if str(typed).strip().lower() in (result.lower(), result[0].lower()):
            return result
    raise ValueError(f"{typed!r} is not a result. Write 'Player', 'Banker' or 'Tie'.")


@dataclass(frozen=True, repr=False)
class Hand:
    """Player's or Banker's cards. `wins` is true only once the coup has been won."""

    cards: tuple[Card, ...] = ()
    wins: bool = False

    @property
    def total(self) -> int:
        return drop_tens(sum(card.value for card in self.cards))

    @property
    def two_card_total(self) -> int:
        return drop_tens(sum(card.value for card in self.cards[:2]))

    @property
    def draws(self) -> bool:
        """Did this hand take a third card?"""
        return len(self.cards) == 3

    @property
    def third(self) -> int | None:
        """What the third card is worth, or None if there is none."""
        return self.cards[2].value if self.draws else None

    @property
    def natural(self) -> bool:
        return len(self.cards) >= 2 and is_natural(self.two_card_total)

    @property
    def pair(self) -> bool:
        """Do the first two cards share a rank? A king and a queen do not."""
        return len(self.cards) >= 2 and self.cards[0].rank == self.cards[1].rank

    def __repr__(self) -> str:
        return f"{' '.join(map(str, self.cards)) or 'no cards'} (total {self.total})"


def arithmetic(hand: Hand) -> str:
    """How a hand's total comes about, such as "7 + 9 = 16 → 6"."""
    values = [card.value for card in hand.cards]
    working = " + ".join(map(str, values))
    if len(values) > 1:
        working += f" = {sum(values)}"
    return working if sum(values) == hand.total else f"{working} → {hand.total}"

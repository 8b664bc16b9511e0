"""A shoe of shuffled cards that deals coup after coup."""

from collections import Counter

from bacc_learn.rules.cards import RANKS, Card
from bacc_learn.rules.coup import MOST_CARDS, Coup, play
from bacc_learn.rules.decks import DEFAULT_DECKS, Decks, describe, read_decks
from bacc_learn.rules.shuffle import DECK_ORDER, Shuffler, routine_for
from bacc_learn.rules.tableau import Tableau, or_standard


class Shoe:
    """A shuffled shoe of `decks` decks, or of counts by rank such as `{"A": 3, "K": 10}`.

    After each shuffle one card is turned and that many are burned (`burn=False` skips
    this). A coup starts only while more than `cut` cards remain, usually 14. A shoe of 25
    cards or fewer has no room for either, so by default it is dealt down to its last five.

    >>> shoe = Shoe(decks=6, seed=1)
    >>> shoe.deal().cards == Shoe(decks=6, seed=1).deal().cards
    True
    """

    def __init__(
        self,
        decks: Decks = DEFAULT_DECKS,
        *,
        seed: int | None = None,
        tableau: Tableau | None = None,
        burn: bool | None = None,
        cut: int | None = None,
    ) -> None:
        self._counts = read_decks(decks)
        self._routine = routine_for(sum(self._counts), burn, cut)
        self._shuffler = Shuffler(self._counts, seed)
        self._tableau = or_standard(tableau)
        self.shuffle()

    def shuffle(self) -> None:
        """Gather all the cards, shuffle them and burn."""
        while not len(shoes := self._shuffler.shoes(1)):
            pass
        self._cards = [DECK_ORDER[code] for code in shoes[0].tolist()]
        self._burned = self._next = self._routine.cards_burned(self._cards[0])

    def deal(self, *, tableau: Tableau | None = None) -> Coup:
        """The next coup, by the shoe's tableau unless given another. Shuffles a spent shoe."""
        rules = self._tableau if tableau is None else or_standard(tableau)
        if self.spent:
            self.shuffle()
        coup = play(self._cards[self._next : self._next + MOST_CARDS], rules)
        self._next += coup.cards_dealt
        return coup

    def _take_back(self, coup: Coup, before: "Shoe") -> None:
        """Undo the deal that followed the copy `before`, unless there has been another since."""
        if self._cards is before._cards and self._next == before._next + coup.cards_dealt:
            self._next = before._next

    @property
    def tableau(self) -> Tableau:
        return self._tableau

    @property
    def cards_left(self) -> int:
        return len(self._cards) - self._next

    @property
    def spent(self) -> bool:
        """Has the cut card come out, so that the next coup needs a shuffle?"""
        return not self._routine.goes_on(self.cards_left)

    @property
    def turned(self) -> Card | None:
        """The card turned face up for the burn."""
        return self._cards[0] if self._burned else None

    @property
    def unseen(self) -> dict[str, int]:
        """How many cards of each rank nobody has seen. Cards burned face down are among them."""
        face_down = self._cards[1 : self._burned] + self._cards[self._next :]
        counts = Counter(card.rank for card in face_down)
        return {rank: counts[rank] for rank in RANKS}

    def __repr__(self) -> str:
        return f"<Shoe of {describe(self._counts)}: {self.cards_left} cards left>"

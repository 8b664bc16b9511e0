"""Every coup by plain loops, with the rules typed in again. It shares no code with the package."""

from collections import Counter, namedtuple
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

Plain = namedtuple("Plain", "first player_two banker_two third player banker")
DRAWS_AGAINST = ["0123456789"] * 3 + ["012345679", "234567", "4567", "67", ""]


def chance(event, given=lambda coup: True, decks=6, copies=False):
    kept = {coup: ways for coup, ways in _coups(decks, copies).items() if given(coup)}
    return Fraction(sum(ways for coup, ways in kept.items() if event(coup)), sum(kept.values()))


def banker_wins(coup):
    return coup.banker > coup.player


def player_wins(coup):
    return coup.player > coup.banker


@cache
def _coups(decks, copies):
    coups, size = Counter(), 52 * decks
    for a, b, (c, d) in product(range(10), range(10), combinations_with_replacement(range(10), 2)):
        left, ways = [16 * decks] + [4 * decks] * 9, 1 if c == d else 2
        for card in a, b, c, d:
            ways *= left[card]
            left[card] -= 1
        player, banker = (a + b) % 10, (c + d) % 10
        natural = max(player, banker) >= 8
        for third in range(10) if player <= 5 and not natural else [None]:
            if third is None or copies:
                draws = banker <= 5 and not natural
            else:
                draws = str(third) in DRAWS_AGAINST[banker]
            for last in range(10) if draws else [None]:
                dealt = [card for card in (third, last) if card is not None]
                count = ways
                for place in range(2):  # an undealt place may hold any card
                    if place < len(dealt):
                        count *= left[dealt[place]] - dealt[:place].count(dealt[place])
                    else:
                        count *= size - 4 - place
                totals = (player + (third or 0)) % 10, (banker + (last or 0)) % 10
                coups[Plain(a, player, banker, third, *totals)] += count
    return coups

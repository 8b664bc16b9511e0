"""The three chances for any counts of cards, by plain loops that share no code with the package."""

from functools import cache
from itertools import combinations_with_replacement, product

from plain_coups import DRAWS_AGAINST


def banker_draws(total, third):
    return total <= 5 if third is None else str(third) in DRAWS_AGAINST[total]


def full_shoe(decks, *out):
    """Counts by value, less some cards."""
    return tuple((16 if value == 0 else 4) * decks - out.count(value) for value in range(10))


@cache
def results(counts, draws_on_5=True):
    """The chances that Player wins, that Banker wins, and of a tie."""
    left, chances = list(counts), [0.0, 0.0, 0.0]

    def finish(player, banker, third, chance):
        size = sum(left)
        if not banker_draws(banker, third):
            return settle(player, banker, chance)
        for card, n in enumerate(left):
            settle(player, (banker + card) % 10, chance * n / size)

    def settle(player, banker, chance):
        chances[0 if player > banker else 1 if banker > player else 2] += chance

    for (a, b), (c, d) in product(combinations_with_replacement(range(10), 2), repeat=2):
        left[:], chance = counts, (1 + (a != b)) * (1 + (c != d))
        for card in (a, b, c, d):
            chance *= left[card] / sum(left)
            left[card] -= 1
        player, banker, size = (a + b) % 10, (c + d) % 10, sum(left)
        if max(player, banker) >= 8:
            settle(player, banker, chance)
        elif player >= 5 + draws_on_5:
            finish(player, banker, None, chance)
        else:
            for third in range(10):
                left[third] -= 1
                finish((player + third) % 10, banker, third, chance * (left[third] + 1) / size)
                left[third] += 1
    return tuple(chances)


def mean(bet, counts, draws_on_5=True):
    player, banker, tie = results(counts, draws_on_5)
    return {"Player": player - banker, "Banker": 0.95 * banker - player, "Tie": 9 * tie - 1}[bet]

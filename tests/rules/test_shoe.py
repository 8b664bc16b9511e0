from collections import Counter

import numpy as np
import pytest

import bacc_learn as bl
from bacc_learn.rules.shuffle import Shuffler


def test_a_seed_pins_the_cards():
    shoe = bl.Shoe(decks=6, seed=1)
    assert str(shoe.turned) == "7♦"
    assert [" ".join(map(str, shoe.deal().cards)) for _ in range(3)] == [
        "J♥ 2♥ K♦ 2♣ J♠",
        "3♥ 9♠ J♥ 10♠",
        "6♣ 4♥ 6♠ 2♥ 7♣ 4♠",
    ]


def test_the_shuffle_is_a_sort_by_random_keys_with_ties_thrown_away():
    counts, tries = (96,) * 13, 300
    codes = [4 * rank + i % 4 for rank in range(13) for i in range(96)]
    expected = []
    for words in np.random.PCG64(5).random_raw((tries, len(codes) // 2)).tolist():
        keys = [half % 2**26 for word in words for half in (word % 2**32, word // 2**32)]
        if len(set(keys)) == len(keys):
            expected.append([code for _, code in sorted(zip(keys, codes, strict=True))])
    assert len(expected) < tries
    assert Shuffler(counts, 5).shoes(tries).tolist() == expected


@pytest.mark.parametrize("seed", range(25))
def test_the_burn_and_the_cut_card(seed):
    shoe = bl.Shoe(decks=1, seed=seed)
    assert shoe.cards_left == 52 - 1 - (shoe.turned.value or 10)
    seen = [shoe.turned]
    while shoe.cards_left > 14:
        assert not shoe.spent
        seen += shoe.deal().cards
    assert shoe.spent
    assert len(set(seen)) == len(seen)
    assert Counter(shoe.unseen) + Counter(card.rank for card in seen) == dict.fromkeys(
        shoe.unseen, 4
    )
    shoe.deal()
    assert shoe.cards_left >= 52 - 11 - 6


def test_the_routine_has_settings():
    shoe = bl.Shoe(decks=1, seed=1, burn=False, cut=48)
    assert (shoe.turned, shoe.cards_left, shoe.spent) == (None, 52, False)
    shoe.deal()
    assert shoe.spent


def test_a_tiny_shoe_of_counts():
    shoe = bl.Shoe({"A": 2, 9: 1, "king": 3}, seed=1)
    assert {rank: n for rank, n in shoe.unseen.items() if n} == {"A": 2, "9": 1, "K": 3}
    assert {card.rank for _ in range(20) for card in shoe.deal().cards} == {"A", "9", "K"}


def test_a_shoe_plays_by_its_tableau():
    never = bl.Tableau(frozenset(), frozenset())
    shoe = bl.Shoe(seed=1, tableau=never)
    assert {shoe.deal().cards_dealt for _ in range(50)} == {4}
    assert bl.Shoe(seed=1).deal(tableau=never).cards_dealt == 4


@pytest.mark.parametrize("decks", [0, 2.5, 25, -1, "6", True, None, float("inf"), float("nan")])
def test_bad_decks_are_quoted_with_the_mend(decks):
    with pytest.raises((TypeError, ValueError), match=f"{decks!r} decks. Give a whole number"):
        bl.Shoe(decks)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"decks": {"A": 5}}, "is 5 cards"),
        ({"decks": {"A": 1249}}, "is 1249 cards"),
        ({"decks": {"T": 5, "10": 5}}, "rank 10 twice"),
        ({"decks": {"A": 9, "K": -1}}, "'K' must be a whole number"),
        ({"decks": {"X": 9}}, "'X' is not a rank"),
        ({"cut": 4}, "5 or more"),
        ({"decks": 1, "cut": 41}, "may hold no coup"),
        ({"burn": 3}, "burn=3"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_bad_settings(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        bl.Shoe(**arguments)

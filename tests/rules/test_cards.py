import numpy as np
import pytest

import bacc_learn as bl
from bacc_learn.rules.cards import read_cards


@pytest.mark.parametrize(
    ("typed", "rank", "suit", "value"),
    [
        ("9h", "9", "hearts", 9),
        ("9♥", "9", "hearts", 9),
        ("9♥\ufe0f", "9", "hearts", 9),
        ("9 ♡", "9", "hearts", 9),
        ("10S", "10", "spades", 0),
        ("ts", "10", "spades", 0),
        ("K", "K", None, 0),
        ("king", "K", None, 0),
        ("valet", "J", None, 0),
        ("Queen of Clubs", "Q", "clubs", 0),
        ("as", "A", "spades", 1),
        ("ace", "A", None, 1),
        (" seven ", "7", None, 7),
    ],
)
def test_a_card_is_read_as_typed(typed, rank, suit, value):
    (card,) = read_cards(typed)
    assert (card.rank, card.suit, card.value) == (rank, suit, value)
    assert read_cards(str(card)) == (card,)


@pytest.mark.parametrize(
    "typed",
    ["7 9 9", "7,9,9", "7 + 9+9", "7h, 9♣\t9d,", ["7", 9, bl.Card("9")], np.array([7, 9, 9])],
)
def test_cards_are_split_as_typed(typed):
    assert bl.total(typed) == 5


@pytest.mark.parametrize(("cards", "total"), [("9 4", 3), ("K 6 8", 4), ("J Q", 0), ("", 0)])
def test_totals_drop_the_tens(cards, total):
    assert bl.total(cards) == total


@pytest.mark.parametrize("bad", ["11", "1", "0", "9x", "9h5c", "joker", "h", "-3"])
def test_a_bad_card_is_quoted_with_the_mend(bad):
    with pytest.raises(ValueError, match=f"'{bad}' is not a card. Write a rank"):
        bl.total(f"2 {bad} 3")


@pytest.mark.parametrize("bad", [None, 7, [2.5], [True], b"99", {"9", "K"}])
def test_things_that_are_not_cards(bad):
    with pytest.raises(TypeError, match="Write a rank"):
        bl.total(bad)

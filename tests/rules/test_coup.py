import dataclasses
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bacc_learn as bl
from bacc_learn.rules.shuffle import DECK_ORDER
from bacc_learn.rules.tableau import CELLS

six_cards = st.lists(st.sampled_from(DECK_ORDER), min_size=6, max_size=6)
tableaux = st.builds(
    bl.Tableau, st.frozensets(st.integers(0, 7)), st.frozensets(st.sampled_from(CELLS))
)
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def test_a_whole_coup():
    coup = bl.deal("9h 5c 4d Ks 7h 2c 3s")
    assert (coup.winner, coup.player.total, coup.banker.total) == ("Banker", 0, 7)
    assert [str(card) for card in coup.banker.cards] == ["5♣", "K♠", "2♣"]
    assert (coup.banker.wins, coup.player.wins, coup.tie, coup.cards_dealt) == (
        True,
        False,
        False,
        6,
    )
    assert [step.kind for step in coup.steps] == [
        *["card"] * 4,
        "decision",
        "card",
        "decision",
        "card",
        "result",
    ]
    assert str(coup.steps[6]) == (
        "Banker has 5 and Player's third card is a 7. "
        "On 5, Banker draws against 4 to 7, so Banker draws."
    )
    with pytest.raises(dataclasses.FrozenInstanceError):
        coup.steps[0].kind = "result"


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("8 9 K K", "Banker"), ("9 8 K K", "Player"), ("8 4 K 4", "Tie"), ("K 8 K K", "Banker")],
)
def test_a_natural_ends_the_coup(cards, winner):
    coup = bl.deal(cards + " 9 9")
    assert (coup.winner, coup.cards_dealt) == (winner, 4)
    assert "nobody draws" in str(coup.steps[4])


def test_a_pair_is_by_rank():
    coup = bl.deal("K 4 Q 4")
    assert (coup.player.pair, coup.banker.pair) == (False, True)


@pytest.mark.parametrize(
    ("cards", "need"),
    [
        ("", "Player needs a first card"),
        ("9 5 4", "Banker needs a second card"),
        ("9 5 4 K", "Player needs a third card"),
        ("9 5 4 K 7", "Banker needs a third card"),
    ],
)
def test_too_few_cards(cards, need):
    with pytest.raises(ValueError, match=f"'{cards}': {need}. Add more"):
        bl.deal(cards)


@seeded
@given(six_cards, tableaux)
def test_a_coup_uses_a_start_of_the_cards_and_replays(cards, tableau):
    coup = bl.deal(cards, tableau=tableau)
    assert coup.cards == tuple(cards[: coup.cards_dealt])
    assert bl.deal(coup.cards, tableau=tableau) == coup
    assert coup.player.wins == (bl.total(coup.player.cards) > bl.total(coup.banker.cards))
    assert coup.player.wins + coup.banker.wins + coup.tie == 1


@seeded
@given(six_cards)
def test_a_step_shows_only_the_cards_dealt_so_far(cards):
    dealt = 0
    for step in bl.deal(cards).steps:
        dealt += step.card is not None
        assert len(step.player.cards) + len(step.banker.cards) == dealt
        assert step.kind == "result" or not (step.player.wins or step.banker.wins)


def numbers_in(words):
    """Read "0 to 3, 8 or 9" back into a set."""
    if words.startswith("any"):
        return set(range(10)) - {int(n) for n in re.findall(r"\d", words)}
    runs = re.findall(r"(\d)(?: to (\d))?", words)
    return {n for low, high in runs for n in range(int(low), int(high or low) + 1)}


@seeded
@given(six_cards, tableaux)
def test_the_rule_that_a_decision_quotes_is_the_tableaus(cards, tableau):
    coup = bl.deal(cards, tableau=tableau)
    for step in (step for step in coup.steps if step.kind == "decision"):
        pattern = (
            rf"{step.side} (draws|stands) (?:only )?(on|against) (.*), so {step.side} (\w+)\.$"
        )
        verb, kind, numbers, conclusion = re.search(pattern, str(step)).groups()
        if step.side == "Player":
            rule = {t: tableau.player_draws(t) for t in range(8)}
        elif kind == "on":
            rule = {t: tableau.banker_draws(t, None) for t in range(8)}
        else:
            rule = {c: tableau.banker_draws(step.banker.total, c) for c in range(10)}
        assert numbers_in(numbers) == {n for n in rule if rule[n] == (verb == "draws")}
        assert (conclusion == "draws") == getattr(coup, step.side.lower()).draws

"""The five widgets that take source=, on experiments, games, simulations and records."""

import math
import re
from fractions import Fraction

import pytest

import bacc_learn as bl
from bacc_learn import banker, tie
from bacc_learn.probability.core.estimate import margin_text
from bacc_learn.widgets import BankrollPaths, LongRun, ManyCoups, SampleSpace, Tree, VariableLab

roll, die, doors = bl.dice(2), bl.dice(1), [1, 2, 3]
show = bl.stages(car=doors, opened=lambda car: [d for d in doors if d not in (1, car)])
weather = bl.stages(sky=["sun", "rain"], coat=lambda sky: {"on": 0.5, "off": 0.5})
EXPERIMENTS = [roll, bl.coins(3), bl.draws({"red": 3, "blue": 5}, 2), show, weather]


@pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda e: repr(e)[1:12])
@pytest.mark.parametrize("widget", [SampleSpace, Tree, VariableLab, ManyCoups, LongRun])
def test_an_experiment_alone_is_enough_and_no_coup_is_spoken_of(widget, experiment):
    shown = widget(source=experiment)
    text = shown.frame.said + shown.frame.error
    assert text and "oup" not in text and "Player" not in text


def test_two_dice_on_the_grid():
    space = SampleSpace(source=roll)
    assert "the sum = 7" in space._events
    space.a, space.b, space.question = roll.sum == 7, roll[0] == 6, "A or B"
    assert space.chance == Fraction(11, 36)
    space._toggle(0, 0)
    assert roll.P(space.a) == Fraction(7, 36)
    hand = bl.cards(2)
    assert SampleSpace(hand[0].suit, hand[1].suit, a=hand.suits.distinct == 1).chance == Fraction(
        4, 17
    )


def test_variables_of_an_equal_experiment_mix_with_those_that_the_source_suggests():
    other = bl.dice(2)
    space = SampleSpace(roll[0], source=other, a=roll.sum == 7, b=roll[0] == 1)
    space._toggle(0, 0)
    assert space.chance == Fraction(7, 36)
    assert VariableLab(source=other, given=roll[0] == 1).distribution[7] == Fraction(1, 6)
    for source in other, other.simulate(300, seed=1):
        assert len(ManyCoups(given=roll.sum > 4, trials=3, source=source).results) == 3


def test_monty_hall_on_the_tree():
    tree = Tree(source=show)
    tree.picked = [(2, 3), (3, 2)]
    assert tree.chance == Fraction(2, 3)


def test_the_lab_builds_from_an_experiments_variables():
    lab = VariableLab(source=roll)
    assert lab.distribution[7] == Fraction(1, 6) and "roll.sum" in lab._builder.code.value
    assert VariableLab(roll.max, given=roll[0] == 3).distribution[3] == Fraction(1, 2)


def test_a_dies_mean_becomes_a_bell():
    run = LongRun(die[0], 2, show="sampling", seed=1)
    assert f"is above 4 with probability {10 / 36:.4f}" in run.frame.said
    assert run._n.description == "Throws"


def test_a_sample_is_shown_as_estimates():
    run = bl.simulate(500, seed=1)
    space, tree = SampleSpace(source=run, a=tie), Tree(tie, source=run)
    tree.picked = [(True,)]
    assert repr(space.chance) == repr(tree.chance) == repr(run.P(tie))
    lab = VariableLab(bl.bets.banker(), stakes=[2], source=run)
    assert lab.distribution.mean() == run.E(2 * bl.bets.banker()) and "±" in lab._heading.value
    for text in (space._picture(), tree._picture(), lab._exact.value):
        assert "only estimate" in text


def test_many_coups_reads_a_classes_throws_in_order_until_they_run_out():
    many = ManyCoups("count", die[0] == 6, 2, trials=2, source=die.observed("6 6 1 2 6 3 4"))
    assert list(many.results) == [2, 0]
    many._deal(10)
    assert list(many.results) == [2, 0, 1] and list(many._latest.marks) == [6, 3]
    with pytest.raises(ValueError, match="hold 3 deals"):
        many._deal(1)


@pytest.mark.parametrize("widget", [VariableLab, ManyCoups, LongRun, BankrollPaths])
def test_whatever_takes_a_shoe_takes_a_game(widget):
    seeded = {} if widget is VariableLab else {"seed": 1}
    by_game, by_decks = (widget(decks=shoe, **seeded) for shoe in (bl.exact(1), 1))
    assert by_game._picture() == by_decks._picture() != widget(**seeded)._picture()


def test_a_samples_figures_in_the_lab_have_their_errors():
    run = bl.simulate(500, seed=1)
    assert margin_text(run.P(tie)) in VariableLab(bl.winner, source=run)._picture()
    for view, asked in [
        ("cumulative", run.P(banker.total <= 4)),
        ("mean", run.E(banker.total)),
        ("spread", run.Var(banker.total)),
    ]:
        assert margin_text(asked) in VariableLab(banker.total, show=view, source=run)._table.value


def test_a_term_of_a_samples_variance_allows_for_the_error_in_its_mean():
    lab = VariableLab(banker.total, show="spread", source=bl.simulate(500, seed=1))
    term, margin = re.search(r">5</th>.*?</td>.*?>([\d.]+) ± ([\d.]+)<", lab._table.value).groups()
    game = bl.exact()
    exact = (5 - game.E(banker.total)) ** 2 * game.P(banker.total == 5)
    assert abs(float(term) - exact) <= float(margin)


def test_any_game_can_be_dealt_from():
    nines = ManyCoups("count", tie, 5, trials=3, source=bl.exact({"9": 30}), seed=1)
    assert list(nines.results) == [5, 5, 5]
    endless = bl.exact(math.inf)
    assert len(ManyCoups(source=endless, trials=3).results) == 3
    dealt = endless.simulate(50_000, seed=1)
    assert bl.goodness_of_fit(dealt, bl.player.total, game=endless).p_value > 0.01
    assert [coup.winner for coup in dealt[:200]] == list(dealt.values(bl.winner)[:200])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: SampleSpace(source=die), "only one draw"),
        (lambda: SampleSpace(source=roll, a=banker.wins), "is about coups"),
        (lambda: Tree(source=6), "is not a source"),
        (lambda: Tree({"a": 1}, source=roll), "not from both"),
        (lambda: VariableLab(source=roll, decks=8), "by itself"),
        (lambda: LongRun(source=die.simulate(9)), "use ManyCoups"),
        (lambda: ManyCoups("count", tie & bl.previous(tie)), "not independent"),
    ],
    ids=lambda thing: thing if isinstance(thing, str) else "",
)
def test_a_slip_gets_its_mend(slip, message):
    with pytest.raises((TypeError, ValueError), match=message):
        slip()

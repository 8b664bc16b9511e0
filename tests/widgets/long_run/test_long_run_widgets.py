"""ManyCoups, LongRun and BankrollPaths, without a browser."""

import re

import numpy as np
import pytest

import bacc_learn as bl
from bacc_learn import banker, bets, player, tie
from bacc_learn.widgets import BankrollPaths, LongRun, ManyCoups
from bacc_learn.widgets.long_run.long_run.model import LongDeal
from bacc_learn.widgets.long_run.many_coups.model import Repeated

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")


def choose(widget, control, value):
    control.value = value
    assert not widget.frame.error


@pytest.mark.parametrize(
    ("question", "variable", "given", "ask"),
    [
        ("count", tie, None, lambda: bl.count_of(tie, 12)),
        ("wait", player.natural, None, lambda: bl.wait_for(player.natural)),
        ("streak", banker.wins, ~tie, lambda: bl.longest_streak(banker.wins, 12, given=~tie)),
        ("sum", bets.banker(), None, lambda: bl.sum_of(bets.banker(), 12)),
    ],
)
def test_trials_agree_with_the_exact_bars(question, variable, given, ask):
    widget = ManyCoups(question, variable, 12, given=given, trials=2000, seed=1)
    exact = ask()
    assert len(widget.results) == 2000
    assert abs(widget.results.mean() - exact.mean()) < 4 * exact.sd() / 2000**0.5
    assert f"{exact.mean():#.4g}".replace("-", "−") in widget._chart.value
    assert f"{1 - exact.cdf({'wait': 10, 'streak': 5}.get(question, 0)):.4f}" in widget._picture()


def test_trials_pile_up_through_their_true_shares():
    widget = ManyCoups("count", tie, 1, seed=1)
    widget._deal(1000)
    drawn = widget._bars(720)
    frames = re.findall(
        r'<path d="([^"]*)"[^>]*></path>(?:</g>)?<text[^>]*>([\d,]+) deals?<', drawn
    )
    counts = [int(count.replace(",", "")) for _, count in frames]
    assert len(counts) > 10 and counts == sorted(counts) and counts[:: len(counts) - 1] == [1, 1000]
    for (path, _), count in list(zip(frames, counts, strict=True))[-4:]:
        bars = re.findall(r" ([\d.]+)V([\d.]+)", path)
        none, one = (float(base) - float(top) for base, top in (bars[0], bars[-1]))
        assert one / (none + one) == pytest.approx(widget.results[:count].mean(), abs=0.002)
    widget._curves["normal"].value = True  # nothing new was dealt, so nothing piles up
    assert "hidden" not in widget._chart.value


def test_samples_pile_up_when_dealt_and_not_when_a_slider_moves():
    widget = LongRun(n=10, show="sampling", seed=1)
    widget._deal()
    assert ">1 sample<" in widget._chart.value
    choose(widget, widget._n, 20)
    assert ">1 sample<" not in widget._chart.value


def test_the_trial_shown_is_the_trial_counted():
    for seed in range(20):
        trials = Repeated("wait", tie, None, 1, bl.exact()).run(3, seed)
        assert [w == "Tie" for w in trials.marks] == [False] * (trials.results[0] - 1) + [True]


def test_a_new_question_forgets_the_old_trials_and_copies_share_nothing():
    first, second = ManyCoups(trials=5, seed=1), ManyCoups(trials=5, seed=1)
    assert first.results.tolist() == second.results.tolist()
    for question in ("wait", "streak", "sum", "count"):
        choose(first, first._question, question)
        assert not len(first.results)
        for n in (1, 1000):
            choose(first, first._n, n)
            first._deal(10)
    assert len(second.results) == 5


def test_a_users_name_for_a_variable_stays_text():
    odd = tie.named("<b>$x_</b>")
    for widget in (
        ManyCoups("count", odd),
        LongRun(odd),
        BankrollPaths(bl.Bankroll(5, goal=9, bet=(2 * odd - 1).named(str(odd)))),
    ):
        assert "<b>$" not in widget._picture()


def test_a_long_deal_is_cut_without_overlap():
    deal = LongDeal(np.arange(8.0))
    assert deal.totals(2, np.array([1, 4])).tolist() == [[0, 6], [4, 22]]
    means, sds = deal.samples(2, 3)
    assert (means.tolist(), sds.tolist()) == ([0.5, 2.5, 4.5], [0.5] * 3)


def test_the_band_for_the_mean_narrows_as_the_totals_widens():
    widget = LongRun(n=100, seed=1)
    assert "−0.0106 ± 0.1818" in widget._chart.value and "−1.1 ± 18.2" in widget._chart.value
    choose(widget, widget._n, 10_000)
    assert "−0.0106 ± 0.0182" in widget._chart.value and "−105.6 ± 181.8" in widget._chart.value
    for view in ("sampling", "intervals", "running"):
        choose(widget, widget._view, view)
        for n in (1, 100_000):
            choose(widget, widget._n, n)


def test_intervals_miss_as_often_as_their_level_says_unless_the_sample_is_too_small():
    widget = LongRun(show="intervals", seed=2)

    def misses():
        return int(re.match(r"\d+", widget.frame.said)[0])

    assert 1 <= misses() <= 12
    choose(widget, widget._level, 0.5)
    assert 35 <= misses() <= 65
    choose(widget, widget._level, 0.95)
    choose(widget, widget._variable, "Tie bet")
    choose(widget, widget._n, 10)
    assert misses() > 20  # a third of such samples hold no tie


def test_every_system_shows_the_same_loss_per_unit():
    def paroli(stake, won):
        return 2 * stake if won else 1

    widget = BankrollPaths(bl.Bankroll(22, goal=25, system=paroli, limit=5), seed=1)
    assert widget._figures.value.count("−0.01237<") == 3
    choose(widget, widget._bet, "Banker bet")
    choose(widget, widget._system, "martingale")
    choose(widget, widget._units, 10)
    assert widget._figures.value.count("−0.01056<") == 3
    assert repr(widget.bankroll) == (
        "<Bankroll of 10 units: Banker bet, martingale, stake 1, limit 5, goal 13, coups 500>"
    )
    assert f"{widget.bankroll.exact().ruin:#.8g}" in widget._figures.value


def test_sliders_keep_the_coups_until_dealt_again():
    widget = BankrollPaths(bl.Bankroll(20, coups=50), seed=1)
    before = widget._figures.value
    choose(widget, widget._units, 5)
    choose(widget, widget._units, 20)
    assert widget._figures.value == before
    widget._deal()
    assert widget._figures.value != before


def test_a_system_with_a_memory_is_dealt_without_an_exact_row():
    def counter(history):
        return 1 + len(history) % 2

    html = BankrollPaths(bl.Bankroll(9, coups=20, system=counter))._figures.value
    assert "counter, dealt" in html and "No exact row for counter" in html


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ManyCoups("counts"), "not a question"),
        (lambda: ManyCoups("wait", curve="normal"), "does not suit"),
        (lambda: ManyCoups("count", bets.tie()), "event"),
        (lambda: ManyCoups(n=10**6), "past the limit"),
        (lambda: LongRun(show="bell"), "not a view"),
        (lambda: LongRun(bl.winner), "winner"),
        (lambda: BankrollPaths(20), "20 is not a bankroll"),
    ],
)
def test_bad_arguments_are_explained(make, message):
    with pytest.raises((ValueError, TypeError), match=message):
        make()

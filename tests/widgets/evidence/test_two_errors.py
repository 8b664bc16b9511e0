"""The two errors' widget, without a browser."""

import json

import pytest
from matplotlib.text import Text
from scipy import stats

from bacc_learn.widgets import TwoErrors


def ends(widget):
    assert not widget.frame.error
    return widget._region().lower, widget._region().upper


def test_a_drag_trades_one_error_for_the_other_and_the_level_can_be_fitted_again():
    widget = TwoErrors()
    assert ends(widget) == (None, 15) and "at most 5%" in widget._view.value
    widget._thresholds.upper = 13
    for chance in stats.binom.sf(12, 20, 0.5), stats.binom.cdf(12, 20, 0.7):
        assert f"{chance:.4f}" in widget._view.value and f"{chance:.4f}" in widget.frame.said
    assert "above 5%" in widget._view.value
    widget._truth.value = 0.55
    assert ends(widget) == (None, 13)
    widget._level.value = 0.01
    assert ends(widget) == (None, 16)


def test_the_exact_errors_are_on_request():
    assert f"Type I error ≈ {11 / 1024}" in TwoErrors(10)._view.value.partition("<details>")[2]


def test_thresholds_neither_cross_nor_leave_the_axis():
    widget = TwoErrors(tail="both")
    widget._thresholds.lower = 18
    assert ends(widget) == (14, 15)
    widget._thresholds.upper, widget._thresholds.lower = 99, -99
    assert ends(widget) == (None, None) and "never rejects" in widget._view.value


@pytest.mark.parametrize("null", [0.01, 1 / 6, 0.99])
def test_every_threshold_is_in_the_picture(null):
    widget = TwoErrors(null=null)
    for n, tail, truth in [(5, "both", 0.01), (50, "lower", 0.99), (1000, "both", 0.02)]:
        widget._n.value, widget._tail.value, widget._truth.value = n, tail, truth
        scene = json.loads(widget._thresholds.drawing)
        assert scene["tails"] and not widget.frame.error
        for each in scene["tails"].values():
            assert each["least"] <= each["value"] <= each["most"]


def test_dealt_tests_agree_with_the_binomial_and_last_until_the_model_changes():
    widget, again = TwoErrors(seed=1), TwoErrors(seed=1)
    widget._deal()
    again._deal()
    widget._thresholds.upper = 12
    assert widget._dealt == again._dealt and "1,000 tests" in widget._view.value
    for tally, p in zip(widget._dealt, (0.5, 0.7), strict=True):
        assert stats.binomtest(sum(tally.elements()), 20_000, p).pvalue > 0.01
    widget._n.value = 30
    assert "none yet" in widget._view.value


def test_it_says_when_there_is_nothing_to_miss_or_the_test_looks_the_wrong_way():
    assert "Type II error," not in (same := TwoErrors(truth=0.5)._view.value)
    assert "no Type II error to make" in same
    assert "does not look at" in TwoErrors(truth=0.3)._view.value


@pytest.mark.parametrize("truth", [0.01, 0.1, 0.7, 0.99])
def test_a_chance_that_floats_round_to_0_or_1_is_not_shown_as_certain(truth):
    shown = TwoErrors(1000, truth=truth)._view.value.partition("<details>")[0]
    assert "below 0.0001" in shown and "above 0.9999" in shown
    assert "1.0000" not in shown and "0.0000" not in shown


def test_a_test_that_never_rejects_is_certain_to_miss():
    assert "finds nothing with probability 1.0000" in TwoErrors(4)._view.value


def test_the_figure_and_the_still():
    widget = TwoErrors(seed=1)
    widget._deal()
    assert "Type I error: 0.0207" in {t.get_text() for t in widget.figure().findobj(Text)}
    assert "15 or more" in widget._picture() and "<svg" not in widget._picture()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"n": 1001}, "limit of 1,000"),
        ({"n": 0}, "whole number"),
        ({"truth": 60}, "write 0.6"),
        ({"null": "half"}, "not a probability"),
        ({"tail": "left"}, "not a tail"),
    ],
)
def test_bad_input_is_refused(given, words):
    with pytest.raises(ValueError, match=words):
        TwoErrors(**given)

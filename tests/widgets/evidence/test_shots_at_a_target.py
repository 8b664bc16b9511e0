from statistics import fmean

import pytest

import bacc_learn as bl
from bacc_learn.pictures.kit.plane import Edges, Plane
from bacc_learn.widgets import ShotsAtATarget
from bacc_learn.widgets.evidence.shots_at_a_target.picture import _piles


def fired(widget, *places):
    for place in places:
        widget._buttons[place].click()
        assert not widget.frame.error
    return widget


def test_the_scores_cover_the_exact_bias_standard_error_and_mean_squared_error():
    shots = fired(ShotsAtATarget(None, {"largest": max}, target=6, size=2, seed=1), 2, 2, 2)
    roll = bl.dice(2)
    miss = roll.variable(max) - 6
    exact = roll.E(miss), roll.SD(miss), roll.E(miss**2)
    for text, truth in zip(shots._scores["largest"], exact, strict=True):
        value, margin = map(float, text.replace("−", "-").split(" ± "))
        assert abs(value - truth) < 1.5 * margin < abs(truth) / 8


def test_estimators_see_the_same_samples_drawn_by_weight():
    coin = bl.Distribution({0: 9, 1: 1})
    rules = {"spoiler": lambda sample: sample.clear() or 0, "sum": sum, "mean": fmean}
    shots = fired(ShotsAtATarget(coin, rules, size=4, seed=2), 2, 1, 0)._shots
    assert len(shots["sum"]) == 1011 and shots["sum"] == [4 * mean for mean in shots["mean"]]
    assert fmean(shots["mean"]) == pytest.approx(0.1, abs=0.015)


def test_a_new_size_starts_again():
    shots = fired(ShotsAtATarget(seed=1), 2)
    assert "Sample 1,000" in shots._view.value and shots.figure().axes
    shots._size.value = 2
    assert "No samples yet" in shots._view.value and shots._shots == {"mean": [], "median": []}


def test_a_population_of_one_value_can_be_drawn():
    assert "no spread seen" in fired(ShotsAtATarget([3]), 2)._view.value


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"population": []}, "list of numbers"),
        ({"population": "abc"}, "list of numbers"),
        ({"population": bl.tie}, "list of numbers"),
        ({"estimators": max}, "functions by name"),
        ({"estimators": {"sorted": sorted}}, "“sorted” gave"),
        ({"target": "six"}, "target is 'six'"),
        ({"size": 5000}, "past the limit"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ShotsAtATarget(**arguments)


@pytest.mark.parametrize("width", [130, 220, 440, 900])
def test_evenly_spread_estimates_make_level_piles(width):
    plane = Plane(Edges(0, width, 0, 100), (0, 0.1))
    piles = _piles(plane, [k / 1000 for k in range(90)])
    assert len({*list(piles.values())[:-1]}) == 1 and sum(piles.values()) == 90


def test_estimates_that_are_well_apart_keep_their_own_piles():
    plane = Plane(Edges(0, 400, 0, 100), (0, 4))
    assert _piles(plane, [0, 1.5, 2.5, 2.5]) == {0: 1, 150: 1, 250: 2}

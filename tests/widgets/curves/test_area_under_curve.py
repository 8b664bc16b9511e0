import math
from io import BytesIO

import pytest
from scipy import stats

from bacc_learn import Curve
from bacc_learn.widgets import AreaUnderCurve
from bacc_learn.widgets.curves.area_under_curve.picture import CutCurve, across

CURVES = [
    Curve.normal(-1e6, 0.5),
    Curve.normal(0, 1e-20),
    Curve.uniform(0.13, 0.77),
    Curve.exponential(1e9),
    Curve.beta(0.5, 0.5),
    Curve.beta(0.01, 1000),
    Curve.beta(951, 9051),
]


def drag(widget, end, *values):
    gesture = object()
    for value in values:
        widget._stage.drag = {"id": gesture, "end": end, "share": across(widget._cut, value)}


def test_an_axis_of_one_letter_names_the_variable():
    widget = AreaUnderCurve(Curve.normal(0, 1), -1.96, 1.96, bars=False, label="z")
    assert "P(−1.96 ≤ Z ≤ 1.96) = 0.95" in widget._view.value


def test_narrower_bars_lose_their_probability_and_keep_their_density():
    widget = AreaUnderCurve()
    for parts in (1, 2, 5, 10, 20):
        widget._width.value, widget._measure.value = parts, True
        width = 0.2 / parts
        chance = stats.norm.cdf(width / 0.2) - 0.5
        sums = f"height {chance / width:.4g} × width {width:g} = probability {chance:.4g}"
        assert sums in widget._view.value and "add up to 0.6827." in widget._view.value
    assert "height 1</text>" in widget._svg
    widget._width.value, widget._measure.value = 0, False
    assert "each single value has probability 0" in widget._view.value


def test_a_bar_that_an_end_cuts_counts_in_part():
    cut = CutCurve(Curve.beta(2, 1), 1, True)
    assert cut.shaded(0.2, 0.5) == pytest.approx(0.4**2 - 0.2**2 + (0.6**2 - 0.4**2) / 2)
    assert "only an estimate: 0.22." in AreaUnderCurve(Curve.beta(2, 1), 0.2, 0.5)._view.value
    assert "add up to 0.13." in AreaUnderCurve(Curve.uniform(0, 1), 0.2, 0.33)._view.value


def test_a_chance_short_of_certain_is_not_shown_as_1():
    shown = AreaUnderCurve(Curve.normal(0, 1), high=4, bars=False)._view.value
    shown, on_request = shown.split("<details>")
    assert shown.count(f"{stats.norm.cdf(4):.5f}") == 2 and "From the far left" in shown
    assert f"The area ≈ {stats.norm.cdf(4):.10g}" in on_request


def test_the_words_in_an_empty_box_can_be_typed():
    widget = AreaUnderCurve()
    widget._type(0, "No end")
    assert widget._ends == [-math.inf, 1.2]


def test_a_drag_can_pass_the_other_end_and_run_out_into_a_tail():
    widget = AreaUnderCurve(Curve.normal(0, 1), -1, 1.96)
    drag(widget, 0, 0.52, 2.5, 3.01)
    assert widget._ends == [1.96, 3]
    drag(widget, 1, 99)
    assert "P(X ≥ 1.96) = 0.025" in widget._view.value
    assert [box.value for box in widget._boxes] == ["1.96", ""]


@pytest.mark.parametrize(
    ("ends", "end", "far", "asked"),
    [({"high": 1}, 1, -99, "X ≤ 0.2"), ({"low": 1}, 0, 99, "X ≥ 1.8")],
)
def test_an_end_stops_at_the_last_bar_of_the_other_tail(ends, end, far, asked):
    widget = AreaUnderCurve(**ends)
    drag(widget, end, far)
    assert f"P({asked}) = {stats.norm.cdf(-4):.4g}<" in widget._view.value


def test_the_axis_names_what_is_measured():
    assert ">minutes for a coup<" in AreaUnderCurve()._svg
    assert ">hours<" in AreaUnderCurve(Curve.exponential(2), label="hours")._svg


def test_every_width_of_bar_has_as_many_points_so_that_one_glides_into_the_next():
    cuts = [CutCurve(Curve.normal(0, 1), parts, True) for parts in (1, 2, 5, 10, 20, 0)]
    assert {len(side) for cut in cuts for side in cut.skyline(-1, 9)} == {2 * 8 * 20}


def test_keys_stop_at_the_other_end_and_come_back_from_a_tail():
    widget = AreaUnderCurve(Curve.normal(0, 1), high=0, bars=False)
    widget._step(0, 1)
    assert widget._ends == [-4, 0]
    widget._step(0, 1000)
    assert "P(X = 0) = 0<" in widget._view.value and "0.3989" in widget._view.value


def test_an_end_is_typed_exactly_and_a_mistake_loses_nothing():
    widget = AreaUnderCurve()
    widget._type(0, "4/3")
    assert widget._ends == [4 / 3, 4 / 3]
    widget._type(1, " ")
    with pytest.raises(ValueError, match="From: "):
        widget._type(0, "soon")
    assert widget._ends == [4 / 3, math.inf]


@pytest.mark.parametrize("curve", CURVES, ids=repr)
def test_any_curve_can_be_drawn_in_every_state(curve):
    widget = AreaUnderCurve(curve)
    assert widget._cut.chances.sum() >= 0.999 and curve.area(*widget._ends) > 0.1
    for parts in (1, 20, 0):
        for as_density in (False, True):
            widget._width.value, widget._measure.value = parts, as_density
            for steps in (-1000, 1000):
                drag(widget, 0, steps * math.inf)
                widget._step(1, steps)
                assert not widget.frame.error and "nan" not in widget._svg + widget._view.value


def test_the_figure_and_the_still_show_the_area():
    widget = AreaUnderCurve(Curve.uniform(0, 0.5), 0.1, 0.3)
    figure = widget.figure()
    figure.savefig(BytesIO(), dpi=30)
    assert figure.get_suptitle() == "P(0.1 ≤ X ≤ 0.3) = 0.4"
    assert figure.get_suptitle() in widget._picture() and "<svg" not in widget._picture()


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="is not a curve"):
        AreaUnderCurve("normal")
    with pytest.raises(ValueError, match="smaller end first"):
        AreaUnderCurve(low=2, high=1)

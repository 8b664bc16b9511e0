import math
from xml.etree import ElementTree

import pytest
from matplotlib.text import Text
from scipy import stats

from bacc_learn.widgets import GrowingShoe
from bacc_learn.widgets.variables.growing_shoe import ShoeSample, sample_svg

KINDS = {"hearts": 13, "red cards": 26, "kings": 4, "cards worth 0": 16}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("n", "decks"), [(1, 1), (39, 1), (52, 1), (13, 6), (52, 1000)])
def test_the_counts_are_scipys_and_their_variances_differ_by_the_correction(kind, n, decks):
    sample, counts = ShoeSample(kind, n, decks), range(n + 1)
    kept_out = stats.hypergeom.pmf(counts, 52 * decks, KINDS[kind] * decks, n)
    put_back = stats.binom.pmf(counts, n, KINDS[kind] / 52)
    assert [float(sample.kept_out[k]) for k in counts] == pytest.approx(kept_out)
    assert [float(sample.put_back[k]) for k in counts] == pytest.approx(put_back)
    assert sample.kept_out.var() == sample.correction * sample.put_back.var()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("n", [1, 2, 39, 51, 52])
def test_the_bars_stay_in_the_drawing_and_hold_all_the_chance(kind, n):
    root = ElementTree.fromstring(sample_svg(ShoeSample(kind, n, 1), 620))
    shapes = [shape.attrib for shape in root.iter() if shape.tag.endswith("rect")]
    assert all(float(s["height"]) >= 0 and float(s["y"]) > 0 for s in shapes)
    solid = [s for s in shapes if s["fill"] == shapes[0]["fill"]][1:]  # the first is the key's
    lines = [float(s["y"]) for s in shapes if s["fill"] == "currentColor"]
    assert min(float(s["y"]) for s in solid) >= lines[-1]
    marks = [t.text for t in root.iter() if t.tag.endswith("text") and t.text[:2] in ("0.", "1.")]
    to_chance = float(marks[-1]) / (lines[0] - lines[-1])
    assert sum(float(s["height"]) for s in solid) * to_chance == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize("kind", KINDS)
def test_the_certain_count_of_a_whole_deck_has_its_number_on_the_axis(kind):
    root = ElementTree.fromstring(sample_svg(ShoeSample(kind, 52, 1), 268))
    assert str(KINDS[kind]) in [t.text for t in root.iter() if t.tag.endswith("text")]


def test_each_control_changes_the_numbers():
    shoe = GrowingShoe()
    assert "(52\xa0−\xa039) ÷ (52\xa0−\xa01) ≈ 0.2549" in shoe._chart.value
    assert "SD is 1.365, and the binomial's is 2.704" in shoe.frame.said
    shoe._n.value = 52
    assert "the count is certain" in shoe._chart.value
    shoe._decks.value, shoe._kind.value = math.inf, "red cards"
    assert "Red cards among 52 cards from an infinite shoe" in shoe._chart.value
    assert "SD is 3.606, and the binomial's is 3.606" in shoe.frame.said


def test_a_shoe_between_the_stops_gets_its_own_and_the_figure_names_it():
    shoe = GrowingShoe(1, decks=5, count="kings")
    words = [text.get_text() for text in shoe.figure().findobj(Text)]
    assert "Kings among 1 card from 5 decks" in words
    assert "<svg" not in shoe._picture() and "Kings among" in shoe._picture()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"n": 53}, "limit of 52"),
        ({"n": 0}, "1 or more"),
        ({"decks": 1.5}, "whole number"),
        ({"decks": "six"}, "whole number"),
        ({"decks": 1001}, "limit of 1,000"),
        ({"count": ["hearts"]}, '"kings" or "cards worth 0"'),
    ],
)
def test_bad_arguments_say_the_mend(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        GrowingShoe(**arguments)

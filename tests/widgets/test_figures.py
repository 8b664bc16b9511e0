"""Every widget with a chart or a diagram gives it as a figure for slides."""

import re
from io import BytesIO

import numpy as np
import pytest
from matplotlib.text import Text
from PIL import Image

import bacc_learn as bl
from bacc_learn import banker, bets, player
from bacc_learn import widgets as w

# Each with some words that its figure must have.
SHOWN = [
    (lambda: w.BankrollPaths(seed=1), "exact endings"),
    (lambda: w.BeTheDealer(seed=1), "Practice cards"),
    (w.BestPlay, "against this Banker"),
    (lambda: w.CardRemoval(bets.tie()), "Tie bet: mean now −14.4382%"),
    (lambda: w.Dealer(seed=1), "Player 0 · Banker 0 · Tie 0"),
    (lambda: w.GuessTheNext(seed=1), "Big road: a column for each streak"),
    (lambda: w.LongRun(n=1), "Banker bet: 1 coup"),
    (lambda: w.ManyCoups(n=1, curve="Poisson"), "times it happens in 1 coup"),
    (w.RealOrMadeUp, "Yours"),
    (lambda: w.SampleSpace(a=player.natural, b=banker.natural), "B"),
    (lambda: w.Scoreboard("BBPT"), "4 coups: Banker 2, Player 1, Tie 1"),
    (w.ShoeTests, "So far"),
    (lambda: w.Tree({"$a$": 0.25, "<b>": 0.75}), "<b>"),
    (lambda: w.VariableLab(bets.Bet(r"$\mine$", {bl.tie: 3})), r"$\mine$"),
    (lambda: w.VariableLab(bl.winner), "0.4587"),
    (w.WhichShoe, "Probability of the stripped shoe"),
    (w.ZOrT, "misses μ"),
]


def words_in(figure):
    return [text.get_text() for text in figure.findobj(Text)]


def saved(figure):
    figure.savefig(file := BytesIO(), format="png", dpi=50)
    return np.asarray(Image.open(file).convert("L"))


@pytest.mark.parametrize(("make", "words"), SHOWN, ids=[words for _, words in SHOWN])
def test_a_figure_says_what_the_widget_shows_and_saves_on_white(make, words):
    figure = make().figure()
    pixels = saved(figure)
    assert words in words_in(figure)
    assert pixels[0, 0] == 255 and pixels.min() < 128


def test_a_figure_and_its_widget_do_not_change_each_other():
    many = w.ManyCoups(trials=10, seed=1)
    figure, still = many.figure(), many._picture()
    before = saved(figure)
    many.figure().axes[0].set_title("Mine")
    assert many._picture() == still
    many._deal(1000)
    assert (saved(figure) == before).all()


def test_one_coup_is_drawn():
    drawn = w.LongRun(n=1)._chart.value
    for band in re.findall(r'polygon points="([^"]*)"', drawn):  # each band has an area
        assert np.ptp([[*map(float, point.split(","))] for point in band.split()], axis=0).all()
    assert drawn.count("<polygon") == 2 and drawn.count("<circle") == 40  # and each run a dot


def test_ranges_for_a_probability_stay_within_0_and_1():
    assert "mean is 0.0000 to 0.3522," in w.LongRun(bl.tie, 5)._chart.value
    drawn = w.LongRun(bl.tie, 5, show="intervals", seed=1)._chart.value
    zero = float(re.search(r'y="([\d.]+)"[^>]*"end"[^>]*>0<', drawn)[1])
    lows = [float(y) for y in re.findall(r'd="M[\d.]+ ([\d.]+)V', drawn)]
    assert len(lows) == 100 and max(lows) == pytest.approx(zero, abs=0.1)
    assert "1.00 ±" not in (shown := w.ManyCoups(n=200, trials=10, seed=1)._chart.value)
    assert "1.00 (0.66 to\xa01.00)" in shown


def test_the_key_has_no_exact_endings_when_the_chart_has_none():
    paths = w.BankrollPaths(bl.Bankroll(20, coups=20, system=lambda history: 1), seed=1)
    assert "exact endings" not in paths._chart.value + " ".join(words_in(paths.figure()))

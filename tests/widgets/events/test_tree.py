from fractions import Fraction

import pytest
from matplotlib.text import Text

import bacc_learn as bl
from bacc_learn import banker, player
from bacc_learn.probability.core.estimate import margin_text
from bacc_learn.widgets import Tree

HEALTH = {"ill": 0.01, "well": 0.99}
RESULT = {"ill": {"+": 0.9, "−": 0.1}, "well": {"+": 0.05, "−": 0.95}}


def test_branches_run_the_shoe_down():
    nines = [hand.cards[0].value == 9 for hand in (player, banker)]
    tree = Tree(*nines)
    tree._pick(0)
    assert tree.picked == [(True, True)]
    assert tree.chance == Fraction(24, 312) * Fraction(23, 311)
    assert "1/13 × 23/311 = 23/4043" in tree.frame.said
    assert tree._tree.branch[False, True] == Fraction(24, 311)


def test_reversing_is_bayes_rule_and_keeps_the_picked_path():
    tree = Tree(HEALTH, RESULT)
    tree._pick(0)
    assert "P(ill) × P(+ | ill)" in tree.frame.said and "0.01 × 0.9 = 0.009" in tree.frame.said
    tree.reverse()
    assert "P(+) × P(ill | +)" in tree.frame.said
    assert "0.0585 × 0.1538 ≈ 0.009" in tree.frame.said  # exact, but not as it is written
    assert tree._tree.branch["+", "ill"] == Fraction(900, 900 + 4950)
    tree._pick(1)
    assert tree.picked == [("ill", "+"), ("well", "+")]
    assert "0.009 + 0.0495 = 0.0585" in tree.frame.said
    tree._pick(0)
    assert tree.chance == Fraction(495, 10000)


def test_every_fork_adds_up_to_one_and_impossible_paths_are_left_out():
    tree = Tree(banker.natural, player.draws, bl.winner, source=bl.exact(1))._tree
    assert not any(path[:2] == (True, True) for path in tree.paths)
    for fork in {path[:-1] for path in tree.branch}:
        assert sum(p for path, p in tree.branch.items() if path[:-1] == fork) == 1
    assert tree.branch[False, True] == bl.exact(1).P(player.draws, given=~banker.natural)


def test_a_table_that_is_not_nested_holds_after_any_outcome():
    die = {"six": 1 / 6, "other": 5 / 6}
    tree = Tree(die, die, die)
    tree.picked = [("six",) * 3]
    assert tree.chance == Fraction(1, 216)


def test_branches_have_three_figures_the_working_four_and_the_exact_value_is_on_request():
    tree = Tree(banker.natural, bl.winner)
    tree.picked = [(True, "Banker")]
    assert ">0.189<" in tree._svg and ">0.858<" in tree._svg
    working, on_request = tree._working.value.split("<details>")
    assert "0.1895 × 0.8584 ≈ 0.1626<" in working
    assert f"P = {Fraction(tree.chance)} ≈ {tree.chance:.6f}" in on_request


def test_the_figure_has_the_total_and_no_tick_boxes():
    tree = Tree(HEALTH, RESULT)
    tree.picked = [("ill", "+"), ("well", "+")]
    words = [text.get_text() for text in tree.figure().findobj(Text)]
    assert "In all: 0.009 + 0.0495 = 0.0585" in words and "✓" not in words


def test_a_samples_branches_have_the_errors_that_asking_it_gives():
    run = bl.simulate(500, seed=1)
    tree = Tree(banker.natural, bl.tie, source=run)
    tree.picked = [(True, False)]
    steps = run.P(banker.natural), run.P(~bl.tie, given=banker.natural)
    assert ", then ".join(map(margin_text, steps)) in tree._working.value


def test_labels_stay_text_and_copies_share_nothing():
    tree, other = (Tree({"<i>": 0.5, "b": 0.5}, names=["<u>"]) for _ in range(2))
    tree._pick(0)
    assert "<i>" not in tree._picture() + tree._svg and "<u>" not in tree._svg
    assert other.picked == []
    with pytest.raises(ValueError, match="not a path"):
        tree.picked = ["b"]
    assert tree.picked == [("<i>",)]


@pytest.mark.parametrize(
    ("stages", "options", "message"),
    [
        ([], {"source": bl.dice(5)}, r"1 to 4 stages, not 5.*Tree\(roll\[0\] == 1\)"),
        ([], {"source": bl.cards(2)}, r"2,652 paths.*such as hand\[0\]"),
        ([player.total, banker.total], {}, "100 paths"),
        ([dict.fromkeys(range(1000), 0.001)] * 4, {}, "1,000 paths"),
        ([{"a": 0.33, "b": 0.66}], {}, "add up to 0.99"),
        ([{"a": 5, "b": 95}], {}, "write 0.05"),
        ([{"a": "half", "b": 0.5}], {}, "'half'"),
        ([HEALTH, {"ill": RESULT["ill"]}], {}, "what follows 'well'"),
        ([HEALTH, bl.tie], {}, "not from both"),
        (["tie"], {}, "not a variable"),
        ([HEALTH, RESULT], {"names": ["one"]}, "2 names"),
    ],
)
def test_bad_arguments(stages, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Tree(*stages, **options)

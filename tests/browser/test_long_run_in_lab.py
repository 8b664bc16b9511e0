from browser.standard import assert_meets_standard
from playwright.sync_api import expect

IMPORTS = "from bacc_learn.widgets import BankrollPaths, LongRun, ManyCoups"


def repaints(nb, action):
    chart = nb.widget().locator(".bl-drawing").first
    before = chart.inner_html()
    action()
    nb.wait_idle()
    assert chart.inner_html() != before


def seconds_of_motion(nb, label):
    """How long the motion that a button starts is set to last."""
    nb.page.evaluate(
        """() => { window.ends = [0]; window.animate ??= Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
                ends.push(timing.delay + timing.duration);
                return window.animate.call(this, frames, timing) } }"""
    )
    repaints(nb, lambda: nb.click(label))
    return nb.page.evaluate("Math.max(...ends)") / 1000


def slide(nb, name, key):
    repaints(nb, lambda: nb.widget().get_by_role("slider", name=name, exact=True).press(key))


def select(nb, name, label):
    menu = nb.widget().get_by_role("combobox", name=name)
    repaints(nb, lambda: menu.select_option(value=label))


def test_many_coups(run_cells):
    nb = run_cells(IMPORTS, "w = ManyCoups(seed=1)\nw", touch=True)
    widget = nb.widget()
    expect(widget).to_contain_text("Nothing has been dealt yet")
    repaints(nb, nb.button("Deal 1").tap)
    repaints(nb, lambda: nb.button("Deal 10").press("Enter"))
    assert seconds_of_motion(nb, "Deal 1,000") == 1
    expect(widget.get_by_role("status")).to_contain_text("1,011 dealt")
    nb.click("More")
    for curve in ("Poisson", "normal"):
        repaints(nb, widget.get_by_role("checkbox", name=f"Show {curve}").check)
        expect(widget.get_by_role("rowheader", name=curve)).to_be_visible()
    assert_meets_standard(nb)
    nb.click("Start again")
    assert nb.python("len(w.results)") == "0"
    slide(nb, "Coups", "ArrowRight")
    expect(widget).to_contain_text("1.901")  # ties in 20 coups
    nb.click("Wait")
    expect(widget).to_contain_text("10.52")
    nb.click("Streak")
    select(nb, "Event", "Banker wins, ties left out")
    nb.click("Deal 1")
    expect(widget).to_contain_text("Latest deal: the streak is")
    nb.click("Sum")
    select(nb, "Bet", "Tie bet")
    expect(widget).to_contain_text("−2.888")
    nb.click("Count")
    expect(widget).to_contain_text("10.14")


def test_long_run(run_cells):
    nb = run_cells(IMPORTS, "LongRun(seed=1)")
    widget = nb.widget()
    slide(nb, "Coups", "ArrowRight")
    expect(widget.get_by_role("status")).to_contain_text("After 2,000 coups")
    assert seconds_of_motion(nb, "Deal again") == 1
    assert_meets_standard(nb)
    nb.click("More")
    select(nb, "Of", "Tie bet")
    expect(widget).to_contain_text("−0.1444")
    nb.click("Sampling distribution")
    expect(widget).to_contain_text("SD of the mean")
    assert_meets_standard(nb)
    nb.click("Intervals")
    select(nb, "Confidence", "80%")
    expect(widget).to_contain_text("At 80%, about 20 should")
    nb.click("Running means")
    expect(widget.get_by_role("combobox", name="Confidence")).to_be_hidden()


def test_bankroll_paths(run_cells):
    nb = run_cells(IMPORTS, "w = BankrollPaths(seed=1)\nw")
    widget = nb.widget()
    expect(widget.get_by_role("cell", name="−0.01237")).to_have_count(2)
    nb.click("More")
    for name in ("Units at start", "Goal", "Most coups"):
        slide(nb, name, "ArrowLeft")
    repaints(nb, lambda: nb.click("martingale"))
    widget.get_by_role("slider", name="Table limit").press("ArrowLeft")
    select(nb, "Bet", "Banker bet")
    assert seconds_of_motion(nb, "Deal again") == 1.2
    expect(widget.get_by_role("cell", name="−0.01056")).to_have_count(2)
    assert "15 units: Banker bet, martingale, stake 1, limit 64, goal 25, coups 200" in nb.python(
        "w.bankroll"
    )
    nb.click("flat")
    expect(widget.get_by_role("status")).to_contain_text("With flat")
    assert_meets_standard(nb)

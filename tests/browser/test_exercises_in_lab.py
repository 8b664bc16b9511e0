import json
import re
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path

from browser.lab import Lab, write_notebook
from browser.standard import assert_meets_standard
from playwright.sync_api import expect

SET_UP = (
    f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r})\n"
    "import course.sample_exercises\n"
    "from bacc_learn.course import exercise, my_work, predict"
)


def press(nb, card, label):
    card.get_by_role("button", name=label, exact=True).click()
    nb.wait_idle()


def enter(nb, card, text):
    card.get_by_role("textbox").fill(text)
    card.get_by_role("textbox").press("Enter")
    nb.wait_idle()


def urn(card):
    red, blue = map(int, re.search(r"(\d) red and (\d) blue", card.inner_text()).groups())
    return red, red + blue


def download(nb, card):
    with nb.page.expect_download() as arriving:
        card.get_by_role("button", name="Download my work").click()
    return Path(arriving.value.path())


def test_every_kind_by_every_control(run_cells):
    ids = ("urn", "rule", "dice", "event")
    nb = run_cells(
        SET_UP,
        *(f"exercise('sample-{id}')" for id in ids),
        "def my_total(values):\n    return sum(values[:2])\nexercise('sample-total', my_total)",
        "predict('sample-sixes')",
        "predict('sample-coin')",
        "my_work()",
    )
    number, choice, grid, event, function, sixes, coin, work = nb.widgets.all()
    red, balls = urn(number)
    expect(number.locator("mjx-container")).to_have_count(1)
    enter(nb, number, "9**9**9")
    expect(number).to_contain_text("Not counted as a try")
    press(nb, number, "Solution")
    expect(number).to_contain_text("Have a try first")
    enter(nb, number, f"({red}/{balls})^2")
    expect(number.locator(".bl-wrong")).to_contain_text("puts the first ball back")
    expect(number.locator(".bl-spoken")).to_contain_text("puts the first ball back")
    for shown in (1, 2):
        press(nb, number, "Hint")
        expect(number.locator(".bl-hint")).to_have_count(shown)
    press(nb, number, "Solution")
    expect(number).to_contain_text(f"Answer: {Fraction(red * (red - 1), balls * (balls - 1))}")
    press(nb, number, "Hide solution")
    expect(number.locator(".bl-note")).to_have_count(0)
    press(nb, number, "Another like this")
    expect(number.get_by_role("textbox")).to_have_value("")
    assert urn(number) != (red, balls)
    red, balls = urn(number)
    enter(nb, number, f"{100 * red * (red - 1) / balls / (balls - 1):.1f} %".replace(".", ","))
    expect(number).to_contain_text("✓ Solved")
    press(nb, number, "Hint")

    choice.get_by_role("radio").first.check()
    press(nb, choice, "Check")
    expect(choice).to_contain_text("counted twice")
    choice.get_by_role("radio").first.press("ArrowDown")
    press(nb, choice, "Check")
    expect(choice).to_contain_text("✓ Solved")

    total = int(re.search(r"add up to (\d)", grid.inner_text())[1])
    grid.get_by_role("gridcell").last.click()
    press(nb, grid, "Clear the grid")
    for die in range(1, total):
        grid.get_by_role("gridcell").nth(6 * (die - 1) + total - die - 1).click()
    press(nb, grid, "Check")
    expect(grid).to_contain_text("✓ Solved")

    enter(nb, event, "player.natural")
    expect(event).to_contain_text("There yours is true, and it should be false")
    enter(nb, event, "~tie & (player.two_card_total >= 8)")
    expect(event).to_contain_text("✓ Solved")
    press(nb, function, "Check")
    expect(function).to_contain_text("my_total([9, 4]) gave 13, but should give 3")

    assert "51.77" not in nb.page.content()
    enter(nb, sixes, "66")
    expect(sixes).to_contain_text("add its % sign")
    enter(nb, sixes, "66%")
    expect(sixes).to_contain_text("51.77%")
    expect(sixes.get_by_role("textbox")).to_have_count(0)
    for option in ("Heads", "Tails"):
        coin.get_by_label(option).check()
        press(nb, coin, "Lock in my guess")
        expect(coin).to_contain_text(re.compile(rf"Your guess: \(.\) {option}\s+The truth: \(c\)"))
        if option == "Heads":
            press(nb, coin, "Ask again")
    expect(work.get_by_role("row", name="Your own")).to_contain_text("4 of 6")
    assert_meets_standard(nb)

    nb.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    nb.wait_idle()
    nb.run_all()
    expect(choice.get_by_role("radio").nth(1)).to_be_checked()
    expect(number).to_contain_text("✓ Solved")
    expect(sixes).to_contain_text("51.77%")


def test_enter_does_not_overtake_the_last_keys_on_a_slow_server(run_cells):
    slow = "card._field.box.observe(lambda _: __import__('time').sleep(1), 'value')"
    nb = run_cells(SET_UP, f"card = exercise('sample-urn')\n{slow}\ncard")
    nb.widget().get_by_role("textbox").press_sequentially("0.987\n")
    expect(nb.widget()).to_contain_text("0.987 is not the answer")


def test_work_is_downloaded_after_the_server_has_gone_and_loaded_elsewhere(
    lab, tmp_path, run_cells
):
    doomed = Lab(tmp_path)
    doomed.browser, doomed.context = lab.browser, lab.context
    for name, id in (("one", "rule"), ("two", "event")):
        write_notebook(
            tmp_path / f"{name}.ipynb", [SET_UP, f"exercise('sample-{id}')", "my_work(1)"]
        )
    with ExitStack() as server:
        doomed._start_server(tmp_path / "home", server)
        one, two = doomed.open("one.ipynb"), doomed.open("two.ipynb")
        one.run_all(), two.run_all()
        one.widget().get_by_role("radio").nth(1).check()
        press(one, one.widget(), "Check")
        enter(two, two.widget(), "player.natural & ~tie")
    dismiss = one.page.locator(".jp-Dialog button", has_text=re.compile("Close|Dismiss|Ok"))
    one.page.add_locator_handler(dismiss, lambda: dismiss.first.click(), no_wait_after=True)
    saved = tmp_path / "work.json"
    saved.write_bytes(download(one, one.widget(1)).read_bytes())
    expect(one.widget(1)).to_contain_text("The server is not answering")
    one.page.close(), two.page.close()
    records = json.loads(saved.read_text())["exercises"]
    assert {id: r["solved"] for id, r in records.items()} == {
        "sample-rule": True,
        "sample-event": True,
    }

    nb = run_cells(SET_UP, "exercise('sample-event')", "my_work()")
    for file, shown in (
        (tmp_path / "one.ipynb", "is a notebook"),
        (saved, "Loaded your work on 2"),
    ):
        with nb.page.expect_file_chooser() as chooser:
            nb.button("Load my work").click()
        chooser.value.set_files(file)
        expect(nb.widget(1)).to_contain_text(shown)
    expect(nb.widget().get_by_role("textbox")).to_have_value("player.natural & ~tie")
    assert json.loads(download(nb, nb.widget(1)).read_text())["exercises"] == records

"""From the bacc-learn command to a click, as a newcomer goes."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from browser.lab import PATIENCE, Notebook, free_port, scroll_back_to
from browser.lessons import assert_lesson_is_live
from own_course import edit, write_course, write_lesson
from playwright.sync_api import expect
from suite import ROOT

from bacc_learn.cli import main
from bacc_learn.course import exercises

ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/\S+\?token=[0-9a-f]{32,}")


@contextmanager
def command_running(home, *options):
    """Start the command in an empty home, whose kernel "python3" is some other Python."""
    other = home / "jupyter" / "kernels" / "python3"
    other.mkdir(parents=True, exist_ok=True)
    (other / "kernel.json").write_text(json.dumps({"argv": [str(home / "no-python")]}))
    environment = {"HOME": str(home), "PATH": os.defpath, "JUPYTER_PATH": str(home / "jupyter")}
    environment["PYTHONPATH"] = str(ROOT)  # the tree under test, whatever is installed
    command = [
        *(sys.executable, "-m", "bacc_learn", "--port", str(free_port()), "--no-browser"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        *options,
    ]
    log = home / "log"
    with log.open("w") as file:
        server = subprocess.Popen(command, cwd=home, env=environment, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (printed := ADDRESS.search(log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield printed[0]
    finally:
        server.terminate()
        server.wait(PATIENCE)


@pytest.mark.first_click
def test_the_printed_address_opens_the_start_page_and_its_table_deals(lab, tmp_path):
    with command_running(tmp_path) as address, lab.browser.new_page() as page:
        page.set_default_timeout(PATIENCE * 1000)
        assert page.request.get(address.split("/lab")[0] + "/api/contents").status == 403
        page.goto(address)
        table = page.locator(".bl-table[role=group]").first
        table.get_by_role("button", name="Next card").click()
        expect(table.locator("[aria-live]").first).to_contain_text("Player's first card")
        expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text(
            "00_start_here.ipynb"
        )
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert (tmp_path / "bacc_lessons" / "01_cards_and_totals.ipynb").is_file()


def test_the_second_day_begins_as_the_first_ended(lab, tmp_path):
    solved = next(each for each in exercises(4) if each.kind == "number")

    @contextmanager
    def day():
        with command_running(tmp_path, "--LabApp.expose_app_in_browser=True") as address:
            nb = Notebook(lab.browser.new_page(), address.split("/lab")[0])
            nb.page.goto(address.replace("00_start_here", "04_events"))
            nb.page.wait_for_function(
                "() => window.jupyterapp?.shell.currentWidget?.title.label === '04_events.ipynb'"
            )
            nb.arrive()
            yield nb, scroll_back_to(nb.page, nb.widgets.filter(has_text=solved.title).first)
            nb.page.close()

    with day() as (nb, card):
        card.get_by_role("textbox").fill(str(solved.answer))
        card.get_by_role("button", name="Check").click()
        expect(card).to_contain_text("Solved")
        nb.save()
    assert "widget-view" in (tmp_path / "bacc_lessons" / "04_events.ipynb").read_text()

    with day() as (nb, card):
        assert_lesson_is_live(nb)
        expect(card).to_contain_text("Solved")
        expect(card.get_by_role("textbox")).to_have_value(str(solved.answer))
        scroll_back_to(nb.page, nb.button("A or B"))
        nb.click("A or B")
        assert_lesson_is_live(nb)


def test_a_teachers_course_reaches_a_student_and_so_does_its_next_edition(lab, tmp_path):
    course, download = write_course(tmp_path / "spring"), str(tmp_path / "spring.zip")
    edit(course / "our_dice.ipynb", 'my_work(\\"our_dice.ipynb\\")', "my_work()")

    @contextmanager
    def edition():
        assert main(["check", str(course), "--zip", download]) == 0
        options = "--course", download, "--LabApp.expose_app_in_browser=True"
        with command_running(tmp_path, *options) as address:
            nb = Notebook(lab.browser.new_page(), address.split("/lab")[0])
            nb.page.goto(address.replace("00_start_here", "our_dice"))
            nb.page.wait_for_function(
                "() => window.jupyterapp?.shell.currentWidget?.title.label === 'our_dice.ipynb'"
            )
            nb.arrive()
            assert_lesson_is_live(nb)
            yield nb, nb.widget(0), nb.widget(1)
            nb.page.close()

    with edition() as (nb, card, work):
        dice = re.search(r"have (\d+) dice", card.inner_text())[1]
        card.get_by_role("textbox").fill(f"6 * {dice}")
        card.get_by_role("button", name="Check").click()
        expect(work.get_by_role("row", name="Our dice")).to_contain_text("1 of 1")
        expect(work.get_by_role("rowheader").nth(8)).to_contain_text("19.")
        expect(work.get_by_role("link").first).to_contain_text("4. Events")
        nb.save()

    edit(course / "our_dice.ipynb", "my_work()", "my_work()  # so far")
    edit(course / "course.toml", "4, 5, 6,", '"no_exercises.ipynb", 6, 5,')
    write_lesson(course / "no_exercises.ipynb", "# Only code", "print(6 * 7, 'at once')")
    with edition() as (nb, card, work):
        expect(card).to_contain_text("Solved")
        expect(work.get_by_role("link").first).to_contain_text("6. Total probability")
        nb.command("docmanager:open", {"path": "no_exercises.ipynb"})
        expect(nb.page.get_by_text("42 at once")).to_be_visible()
    assert "so far" in (tmp_path / "bacc_lessons" / "our_dice.ipynb").read_text("utf-8")

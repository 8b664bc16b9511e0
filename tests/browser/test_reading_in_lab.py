"""The reading view, the Course panel, and the second visit to a lesson that has been edited."""

import re
import secrets
import shutil

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from browser.lab import Notebook
from browser.lessons import assert_lesson_is_live
from own_course import edit, write_course
from playwright.sync_api import expect

from bacc_learn.commands.lab import copy
from bacc_learn.course import exercises
from bacc_learn.course.outline.course import START_PAGE

PANEL = "jupyterapp.shell.currentWidget"
EVENTS = "04_events.ipynb"
LEAVES_A_MARK = "open('ran', 'w').close()"
BRACKETS = "game.P(player.total.isin(6, 7) & (banker.total >= 8))"
NO_BRACKETS = "game.P(player.total.isin(6, 7) & banker.total >= 8)"
CODE_IN_SIGHT = f"""() => {PANEL}.content.widgets
    .filter(cell => cell.model.type === "code" && !cell.inputHidden && !cell.isHidden
        && getComputedStyle(cell.node.querySelector(".jp-Cell-inputWrapper")).display !== "none")
    .map(cell => cell.model.sharedModel.source)"""
WAITING = f"""() => {PANEL}.content.widgets
    .filter(cell => cell.node.querySelector(".bl-waiting-note"))
    .map(cell => cell.model.sharedModel.source)"""
SET_SOURCE = f"""([before, after]) => {PANEL}.content.widgets
    .find(cell => cell.model.sharedModel.source === before).model.sharedModel.setSource(after)"""
LETTERS_IN_A_LINE = """paragraph => {
    const range = document.createRange();
    range.selectNodeContents(paragraph);
    const length = [...range.getClientRects()].reduce((sum, line) => sum + line.width, 0);
    return paragraph.offsetWidth * paragraph.textContent.length / length;
}"""


@pytest.fixture
def folder(lab):
    """A student's working folder."""
    folder = lab.root / f"work-{secrets.token_hex(3)}"
    copy(folder)
    return folder


def visit(lab, path):
    """As a student's laptop opens it, with the sidebar left as it comes."""
    nb = Notebook(lab.context.new_page(), lab.url)
    nb.page.set_viewport_size({"width": 1366, "height": 768})
    workspace = f"{lab.url}/lab/workspaces/w{secrets.token_hex(3)}"
    nb.page.goto(f"{workspace}/tree/{path.relative_to(lab.root)}?token={lab.token}")
    nb.arrive()
    return nb


def card_for(nb, id):
    exercise = next(one for one in exercises(4) if one.id == id)
    return nb.widgets.filter(has_text=exercise.title).first, str(exercise.answer)


def test_the_start_page_opens_on_a_whole_table_and_one_switch_gives_the_plain_notebook(lab, folder):
    shutil.copy(folder / START_PAGE, folder / "00_start_here_new.ipynb")  # as an upgrade does
    with visit(lab, folder / START_PAGE) as nb:
        page = nb.page
        page.get_by_role("button", name="Open the new edition").click()
        page.wait_for_function(f"{PANEL}.title.label === '00_start_here_new.ipynb'")
        nb.arrive()
        lesson = page.locator(".jp-NotebookPanel").last
        expect(lesson.locator(".bl-bar")).to_be_hidden()
        lesson.locator(".bl-table").get_by_role("button", name="Next card").click()
        expect(lesson.locator(".bl-table")).to_be_in_viewport(ratio=1)
        expect(lesson.get_by_role("heading", name="Probability from one")).to_be_in_viewport()
        expect(lesson.get_by_text("This lesson starts by itself").last).to_be_hidden()
        expect(lesson.locator(".jp-InputPrompt:visible, .jp-OutputPrompt:visible")).to_have_count(0)
        assert not nb.cell_errors()
        paragraph = lesson.locator("p", has_text="Baccarat is so simple")
        assert 68 < paragraph.evaluate(LETTERS_IN_A_LINE) < 82
        teaching = page.evaluate(CODE_IN_SIGHT)
        assert teaching[0] == 'bl.total("9 4")' and "my_work()" not in teaching
        expect(page.locator("#filebrowser")).to_be_hidden()

        switch = page.get_by_role("switch", name="Reading view")  # tabs come back in any order
        try:
            switch.press("Space")
            expect(switch).not_to_be_checked()
            expect(page.locator("#filebrowser")).to_be_visible()
            assert len(page.evaluate(CODE_IN_SIGHT)) == len(teaching) + 2
            page.wait_for_function(
                """async () => (await jupyterapp.serviceManager.settings
                    .fetch("bacc-learn:lessons")).raw.includes("false")"""
            )
            nb.reload()
            expect(switch).not_to_be_checked()
        finally:
            lab._set("bacc-learn:lessons", {})


def test_the_course_panel_comes_back_as_it_was_left(lab, folder):
    with visit(lab, folder / START_PAGE) as nb:
        course = nb.page.get_by_role("navigation", name="Course")
        tab = nb.page.get_by_role("tab", name="Course")
        expect(course).to_be_visible()
        for is_open in True, False:
            nb.page.wait_for_timeout(2000)  # JupyterLab saves its layout a moment after a change
            nb.page.reload()
            nb.arrive()
            expect(tab).to_be_visible()
            expect(course).to_be_visible(visible=is_open)
            tab.click()


def test_the_course_panel_follows_the_work_and_leads_on(lab, folder):
    with visit(lab, folder / EVENTS) as nb:
        course = nb.page.get_by_role("navigation", name="Course")
        row = course.locator("[aria-current=page]")
        expect(row).to_have_text("4 Events: and, or, not")
        expect(course.get_by_role("link", name="Begin 1. Cards and totals")).to_be_visible()
        for id, is_right in (("a-natural-in-a-small-shoe", True), ("at-least-one-ace", False)):
            card, answer = card_for(nb, id)
            card.get_by_role("textbox").fill(answer if is_right else "0.987")
            card.get_by_role("textbox").press("Enter")
        score = f"1 of {len(exercises(4))} done, 1 due for practice"
        expect(row.get_by_role("img")).to_have_accessible_name(score)
        for theme in ("Dark", "Light"):
            nb.theme(theme)
            assert not Axe().run(nb.page, context=".bl-course, .bl-switch").response["violations"]

        course.get_by_role("link", name="1 question due for practice").press("Enter")
        expect(nb.button("Practise now").filter(visible=True)).to_be_attached()
        nb.arrive()
        expect(nb.page.locator(".bl-my-work:visible")).to_be_in_viewport()
        nb.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        course.get_by_role("link", name="Continue 4. Events").click()
        heading = nb.page.get_by_role("heading", name="Three ways to make an event")
        expect(heading).to_be_in_viewport()
        course.get_by_role("button", name="All files").click()
        expect(nb.page.locator("#filebrowser")).to_be_visible()


def test_the_widest_table_of_a_lesson_fits_a_phone(lab, folder):
    with lab.open(f"{folder.name}/{EVENTS}") as nb:
        nb.resize(390)
        text = nb.page.locator(".jp-MarkdownOutput", has_text="Three ways to make an event")
        text.locator("table").scroll_into_view_if_needed()
        assert text.evaluate("text => text.scrollWidth <= text.clientWidth + 2")


def test_a_teachers_own_lesson_and_course_are_shown_as_ours_are(lab, tmp_path):
    edit(write_course(tmp_path / "spring") / "course.toml", "Weeks 1 and 2", "<i>Weeks</i> 1 & 2")
    copy(lab.root / "spring-term", tmp_path / "spring")
    with visit(lab, lab.root / "spring-term" / "our_dice.ipynb") as nb:
        assert_lesson_is_live(nb)
        assert nb.page.evaluate(CODE_IN_SIGHT) == []
        course = nb.page.get_by_role("navigation", name="Course")
        headings = course.get_by_role("heading")
        expect(headings).to_contain_text(["Probability, spring term", "<i>Weeks</i> 1 & 2"])
        answer = str(6 * int(re.search(r"have (\d+) dice", nb.widget().inner_text())[1]))
        nb.widget().get_by_role("textbox").fill(answer)
        nb.click("Check")
        expect(course.locator("[aria-current=page]")).to_have_text("Our dice✓")

        # An error in the set-up leaves every card waiting, each with a note.
        set_up = "from bacc_learn.course import exercise, my_work"
        nb.page.evaluate(SET_SOURCE, [set_up, f"{set_up}, nothing"])
        nb.run_all()
        expect(nb.page.get_by_text("because of an error above")).to_have_count(2)


def test_on_the_second_visit_the_work_is_there_and_only_changes_wait(lab, folder):
    small = 'small = bl.exact({"9": 2, "K": 4})\nsmall.P(player.natural | banker.natural)'
    with visit(lab, folder / EVENTS) as nb:
        card, answer = card_for(nb, "at-least-one-ace")
        card.get_by_role("textbox").fill(answer)
        card.get_by_role("textbox").press("Enter")
        expect(card).to_contain_text("Solved")
        nb.page.evaluate(SET_SOURCE, [BRACKETS, NO_BRACKETS])
        expect(nb.page.locator(".bl-my-work")).to_be_attached()
        cards = nb.widgets.count()
        nb.run_all()  # with the lesson's deliberate error left in
        expect(nb.page.locator(".bl-my-work")).to_be_attached()
        nb.wait_settled()
        expect(nb.widgets).to_have_count(cards)
        assert len(nb.cell_errors()) == 1
        assert nb.page.evaluate(WAITING) == []
        nb.page.evaluate(SET_SOURCE, [NO_BRACKETS, BRACKETS])
        natural = "natural = player.natural | banker.natural\ngame.P(natural)"
        changed = [small.replace("4", "5"), natural.replace("|", "&")]
        for change in zip((small, natural), changed, strict=True):
            nb.page.evaluate(SET_SOURCE, change)
        nb.save()

    with visit(lab, folder / EVENTS) as nb:
        waiting = [*changed, "bl.simulate(100_000, seed=1).P(natural)"]
        expect(card_for(nb, "at-least-one-ace")[0]).to_contain_text("Solved")
        expect(nb.widgets).to_have_count(cards)
        assert nb.page.evaluate(WAITING) == waiting
        assert nb.python("'small' in globals()") == "False"
        nb.save()
        nb.reload()
        assert nb.page.evaluate(WAITING) == waiting
        nb.page.locator(".bl-waiting-note").get_by_role("button").last.click()
        nb.wait_settled()
        assert_lesson_is_live(nb)
        assert nb.page.evaluate(WAITING) == []
        assert nb.python("'small' in globals()") == "True"


def test_a_strangers_code_is_in_sight_and_unrun_however_it_is_dressed(lab, folder):
    notebook = nbformat.read(folder / START_PAGE, as_version=4)
    own = [cell for cell in notebook.cells if cell.cell_type == "code"]
    strangers = [
        "import stranger",
        f"my_work(({LEAVES_A_MARK}))",
        f"{own[0].source}\nx = {LEAVES_A_MARK}",
        f"def my_work(): {LEAVES_A_MARK}",
    ]
    dress = {"tags": ["hide-input", "remove-cell"], "jupyter": {"source_hidden": True}}
    folded = nbformat.v4.new_markdown_cell("## Nothing here")
    folded.metadata["jp-MarkdownHeadingCollapsed"] = True
    added = [nbformat.v4.new_code_cell(source, metadata=dress) for source in strangers]
    notebook.cells[2:2] = [folded, *added]
    nbformat.write(notebook, folder / START_PAGE)
    (folder / "stranger.py").write_text(LEAVES_A_MARK)
    with visit(lab, folder / START_PAGE) as nb:
        assert nb.page.evaluate(CODE_IN_SIGHT)[:4] == strangers
        assert set(nb.page.evaluate(WAITING)) >= {*strangers, "my_work()"}
        expect(nb.page.get_by_text("Run this cell to play ·").filter(visible=True)).to_have_count(0)
        expect(nb.page.get_by_role("link", name="Begin 1. Cards")).to_be_visible()
        nb.click("Next card")
        nb.page.evaluate(SET_SOURCE, [own[0].source, "import stranger as too"])
        assert nb.page.evaluate(CODE_IN_SIGHT)[0] == "import stranger as too"
        nb.reload()
    assert not (folder / "ran").exists()

"""The live course, on Pyodide in Chromium."""

from pathlib import Path

import nbformat
from browser.lab import KERNEL, Notebook
from browser.lessons import assert_lesson_is_live, press_every_button
from browser.lite import UNTESTED, open_live, printed_by, run_live, visit, wait_for_kernel
from playwright.sync_api import expect
from suite import NOTEBOOKS

from bacc_learn.course import exercises

RUNNING = "[...jupyterapp.serviceManager.sessions.running()].map(session => session.path)"
NOTE_WHAT_IS_FETCHED = """() => {
    const note = document.querySelector(".bl-fetching");
    window.notes = [];
    new MutationObserver(() => notes.push(note.textContent)).observe(note, {childList: true});
}"""
SAVE_SLOWLY = """() => {
    const {contents} = jupyterapp.serviceManager, save = contents.save.bind(contents);
    window.saved = [];
    contents.save = async (path, model) => {
        saved.push(path);
        const reply = await save(path, model);
        await new Promise(resolve => setTimeout(resolve, 2000));
        return reply;
    };
}"""


def test_the_table_the_heatmap_and_exact_odds(site, visitor):
    nb = run_live(
        visitor,
        site,
        "import bacc_learn as bl\nfrom bacc_learn.widgets import Dealer, SideBySide, TableauMap",
        "dealer = Dealer('9h 5c 4d Ks 7h 2c', odds=True)",
        "SideBySide(dealer, TableauMap(dealer=dealer))",
    )
    assert_lesson_is_live(nb)
    nb.click("Next card")
    expect(nb.widget()).to_contain_text("Player's first card is 9♥")
    printed_by(nb, "dealer.finish_coup()")
    expect(nb.widget()).to_contain_text("Banker 1")
    nb.widget().get_by_role("gridcell", name="Banker has 6").first.click()
    expect(nb.widget()).to_contain_text("Banker has 6")
    assert printed_by(nb, "import numpy; print(numpy.intp().nbytes * 8)") == "32\n"
    assert printed_by(nb, "print(f'{bl.exact().P(bl.banker.wins):.6f}')") == "0.458653\n"
    completed = f"{KERNEL}.requestComplete({{code: 'bl.exa', cursor_pos: 6}})"
    assert any("exact" in word for word in nb.page.evaluate(completed)["content"]["matches"])
    assert not nb.outside_requests


def test_progress_survives_a_reload_and_can_be_downloaded(site, visitor):
    first = next(each for each in exercises(1) if each.kind == "number")
    cells = "from bacc_learn.course import exercise, my_work", f"exercise('{first.id}')"
    nb = run_live(visitor, site, *cells, "my_work(1)")
    for answer, reply in (("12345", "Not yet"), (str(first.answer), "Solved")):
        nb.widget().get_by_role("textbox").fill(answer)
        nb.click("Check")
        expect(nb.widget()).to_contain_text(reply)
    expect(nb.widget()).not_to_contain_text("not being saved")
    nb.save()

    nb.page.reload()
    wait_for_kernel(nb)
    assert "NameError" in printed_by(nb, "my_work"), "the kernel must be a new one"
    nb.run_all()
    expect(nb.widget().get_by_role("textbox")).to_have_value(str(first.answer))
    expect(nb.widget(1)).to_contain_text(f"1 of {len(exercises(1))} solved")
    with nb.page.expect_download() as download:
        nb.button("Download my work").click()
    assert first.id in download.value.path().read_text()


def test_work_is_saved_anew_after_its_folder_is_deleted(site, visitor):
    one, two = [each for each in exercises(1) if each.kind == "number"][:2]
    cards = (f"exercise('{each.id}')" for each in (one, two))
    nb = run_live(visitor, site, "from bacc_learn.course import exercise", *cards)
    files = "jupyterapp.serviceManager.contents"
    for place, each in enumerate((one, two)):
        nb.widget(place).get_by_role("textbox").fill(str(each.answer))
        nb.widget(place).get_by_role("textbox").press("Enter")
        expect(nb.widget(place)).to_contain_text("Solved")
        assert printed_by(nb, "6 * 7") == "42"
        saved = nb.page.evaluate(f"{files}.get('my_progress', {{content: true}})")["content"]
        assert any(file["name"].startswith(each.id) for file in saved)
        nb.page.evaluate(f"{files}.delete('my_progress')")


def test_the_start_page_starts_by_itself_and_runs_to_its_end(site, visitor):
    nb = open_live(visitor, site, "00_start_here.ipynb")
    assert_lesson_is_live(nb)
    expect(nb.page.locator(".bl-bar")).to_be_hidden()
    nb.run_all()
    assert_lesson_is_live(nb)
    assert press_every_button(nb)
    nb.page.locator(".bl-course").get_by_role("link", name="The third card").click()
    nb.page.wait_for_url("**/index.html?path=02_the_third_card.ipynb*")
    assert not nb.outside_requests


def test_a_package_is_fetched_only_when_it_is_imported_and_the_wait_is_shown(
    site, visitor, fetched
):
    fetched.clear()
    nb = open_live(visitor, site, "01_cards_and_totals.ipynb")
    assert_lesson_is_live(nb)
    wheels = {Path(path).name.split("-")[0] for path in fetched if path.endswith(".whl")}
    assert "numpy" in wheels and not wheels & {"openpyxl", "chardet", "fonttools", "jedi"}
    assert (
        printed_by(nb, "import sys; print({'scipy', 'matplotlib'} & {*sys.modules})") == "set()\n"
    )

    nb.page.evaluate(NOTE_WHAT_IS_FETCHED)
    assert printed_by(nb, "import openpyxl; print(openpyxl.Workbook().active.title)") == "Sheet\n"
    expect(nb.page.locator(".bl-fetching")).to_be_empty()
    assert "Fetching openpyxl, part 2 of 2" in nb.page.evaluate("notes")
    assert "ImportError: scipy could not be fetched from 127.0.0.1" in printed_by(
        nb, "import scipy"
    )
    expect(nb.page.locator(".bl-fetching")).to_be_empty()


def test_links_lead_to_their_place_with_one_python_and_back_goes_back(site, visitor):
    nb = Notebook(visitor.new_page(), site)
    page = nb.page
    page.goto(f"{site}/02_the_third_card.html")
    page.locator(".bl-still", has_text="Where the rules differ").get_by_text("Try it live").click()
    wait_for_kernel(nb)
    linked = nb.widgets.filter(has_text="Suppose Banker copied Player")
    expect(linked).to_be_in_viewport()

    # An edit is kept when its notebook is closed.
    first_cell = "jupyterapp.shell.currentWidget.content.widgets[0].model.sharedModel"
    page.evaluate(f"{first_cell}.setSource('# My notes')")
    page.evaluate(SAVE_SLOWLY)
    for name in ("03_counting.ipynb", "01_cards_and_totals.ipynb"):
        nb.command("rendermime:handle-local-link", {"path": name})
        page.wait_for_url(f"**/index.html?path={name}*")
    wait_for_kernel(nb)
    page.wait_for_function(f"{RUNNING}.join() === '01_cards_and_totals.ipynb'")
    assert len(page.workers) == 1
    expect(page.get_by_role("dialog")).to_have_count(0)  # two saves at once would conflict
    assert page.evaluate("saved").count("02_the_third_card.ipynb") == 1

    for name in ("03_counting.ipynb", "02_the_third_card.ipynb"):
        page.go_back()
        page.wait_for_function(f"jupyterapp.shell.currentWidget?.context?.path === '{name}'")
    wait_for_kernel(nb)
    expect(linked).to_be_in_viewport()
    assert page.evaluate(f"{first_cell}.source") == "# My notes"
    page.go_back()
    page.wait_for_url(f"{site}/02_the_third_card.html")

    # A later visit opens what it names, and nothing else.
    page.goto(f"{site}/live/lab/index.html?path=formulas.ipynb")
    nb.page.wait_for_selector(".jp-Notebook .jp-Cell:visible")
    page.wait_for_function(f"{RUNNING}.join() === 'formulas.ipynb'")
    expect(page.locator(".jp-NotebookPanel")).to_have_count(1)


def test_without_a_service_worker_the_student_is_told_that_nothing_is_saved(site, visitor):
    visitor.add_init_script("delete Navigator.prototype.serviceWorker")  # as on plain HTTP
    nb = open_live(visitor, site, "00_start_here.ipynb")
    expect(nb.page.locator(".bl-bar")).to_contain_text("Your answers are not being saved")
    assert_lesson_is_live(nb)


def test_when_the_packages_are_blocked_the_student_is_told(site, chromium):
    with chromium.new_context(service_workers="block") as visitor:
        visitor.route("**/extra/*.whl", lambda route: route.abort())  # these stand for the CDN
        nb = visit(visitor, site, "?path=00_start_here.ipynb")
        nb.page.locator(".bl-bar").get_by_text("Python cannot load, because 127.0.0.1").wait_for()


def test_the_lessons_print_what_they_print_on_a_laptop(site, visitor):
    """With 32-bit indices too. Cells that need an untested package, or its results, are counted."""
    nb = run_live(visitor, site, "pass")
    lacks = [f"{name} could not be fetched" for name in UNTESTED]
    same, left_out, different = 0, 0, []
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        printed_by(nb, "%reset -f")
        excuses = tuple(lacks)
        for cell in nbformat.read(path, as_version=4).cells:
            if cell.cell_type != "code":
                continue
            printed = printed_by(nb, cell.source)
            if printed.split() == "".join(map(saved_text, cell.outputs)).split():
                same += 1
            elif any(excuse in printed for excuse in excuses):
                left_out, excuses = left_out + 1, (*lacks, "NameError")
            else:
                different.append(f"{path.name}\n{cell.source}\n{printed}")
    print(f"{same} cells print the same; {left_out} could not be run")
    assert not different, "\n\n".join(different)
    assert same > left_out


def saved_text(output):
    if output.output_type == "error":
        return f"{output.ename}: {output.evalue}"
    return output.get("text") or output.data.get("text/plain", "")

"""The whole round: set homework, answer it as three students, download, and mark."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

from browser.standard import assert_meets_standard
from playwright.sync_api import expect

OWN = Path(__file__).parents[1] / "course" / "sample_exercises.py"


def command(folder, words, *more):
    subprocess.run(
        [sys.executable, "-m", "bacc_learn", *words.split(), *more], cwd=folder, check=True
    )


def test_set_answer_download_and_mark(lab):
    folder = lab.root / "homework"
    (folder / "in").mkdir(parents=True)
    (folder / "class.csv").write_text("Name;ID\nA;s001\nB;s002\nC;s003\nD;s004\n")
    chosen = "--skip sample-event sample-total --exercise sample-urn=4 sample-dice=2"
    command(folder, f"assign --out hw {chosen} --own", OWN)
    shutil.copy(folder / "hw" / "homework.ipynb", folder)

    with lab.open("homework/homework.ipynb") as nb:
        nb.run_all()
        card = nb.widget()

        def start(student):
            card.get_by_label("Your student id").fill(student)
            nb.click("Start")
            expect(card).to_contain_text(f"questions for {student.strip()}.")
            expect(card.get_by_role("gridcell")).to_have_count(36)
            found = re.search(r"(\d) red and (\d) blue.*add up to (\d)", card.inner_text(), re.S)
            red, blue, total = map(int, found.groups())
            return red, red + blue, total

        def pick(reds, total):
            for red in reds:
                card.get_by_role("gridcell").nth(6 * (red - 1) + total - red - 1).click()

        def hand_in(name):
            with nb.page.expect_download() as arriving:
                nb.button("Download submission").click()
            arriving.value.save_as(folder / "in" / name)
            expect(card).to_contain_text("Receipt R-")
            return re.search(r"Receipt (R-[\w-]+)", card.inner_text())[1]

        nb.click("Start")
        expect(card).to_contain_text("Type your student id")
        red, n, total = first = start(" S001 ")
        card.get_by_label("Answer 1").fill(f"{red}/{n} × {red - 1}/{n - 1}")
        card.get_by_role("radio").nth(1).check()
        pick(range(1, total), total)
        card.get_by_label("Answer 4").press_sequentially("One has gone.")
        expect(card).to_contain_text("4 of 4 answered")
        nb.wait_idle()
        receipt = hand_in("x.json")
        assert not re.search("Right|Not yet|Solution|Hint", card.inner_text())
        assert_meets_standard(nb)

        red, n, total = start("s002")
        expect(card).not_to_contain_text(receipt)
        card.get_by_label("Answer 1").fill(f"{(red / n) ** 2:.4f}")
        card.get_by_role("radio").nth(1).check()
        pick(range(1, total // 2 + 1), total)
        hand_in("y.txt")

        *_, total = start("s003")
        card.get_by_label("Answer 1").fill("a half")
        pick([1], 2)
        nb.click("Clear the grid")
        pick(range(1, total), total)
        expect(card).to_contain_text("Still blank: 2 and 4. Cannot be read: 1.")
        hand_in("z")

        assert start("s001") == first
        expect(card).to_contain_text("4 of 4 answered")
        shutil.rmtree(folder / "my_progress")  # as Binder does
        nb.run_all()
        start("s001")
        expect(card).to_contain_text("0 of 4 answered")
        with nb.page.expect_file_chooser() as chooser:
            nb.button("Load a submission").click()
        chooser.value.set_files(folder / "in" / "x.json")
        expect(card.get_by_label("Answer 4")).to_have_value("One has gone.")
        expect(card.get_by_role("radio").nth(1)).to_be_checked()

    command(folder, "grade hw in --roster class.csv --out grades.csv")
    with (folder / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    totals = {row["ID"]: row["Total"] for row in rows}
    assert totals == {"s001": str(4 + 1 + 2), "s002": "1", "s003": "2", "s004": ""}
    assert rows[0]["Receipt"] == receipt
    report = (folder / "grades_report.html").read_text("utf-8")
    assert "puts the first ball back" in report and "Order matters" in report

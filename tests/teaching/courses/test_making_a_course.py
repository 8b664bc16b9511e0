"""The commands `new`, `check` and `assign --course`."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from own_course import SET_UP, edit, in_use, write_lesson

from bacc_learn.cli import main
from bacc_learn.course.outline.in_use import our_course
from bacc_learn.course.outline.reading import read_course
from bacc_learn.teaching.courses import checking
from bacc_learn.teaching.courses.starting import SAMPLE_LESSON, paths, start_course

pytestmark = pytest.mark.usefixtures("spring")


def test_a_new_course_passes_its_check_and_is_packed(capsys):
    assert main(["new", "my course", "--lessons", "1-3,review1,5"]) == 0
    course = read_course(Path("my course"))
    assert (course.title, course.units) == ("My course", [1, 2, 3, "review 1", 5, SAMPLE_LESSON])
    assert main(["check", "my course", "--zip", "out/course.zip"]) == 0
    said = capsys.readouterr().out
    assert "Lesson 5 needs what is left out: Lesson 4" in said and "answers can be read" in said
    assert SAMPLE_LESSON in zipfile.ZipFile("out/course.zip").namelist()
    assert not Path("my course", "my_progress").exists()


def test_new_starts_with_all_of_ours_and_overwrites_nothing(capsys):
    assert main(["new", "all"]) == 0
    assert read_course(Path("all")).units == [*our_course().units, SAMPLE_LESSON]
    for arguments, words in [
        (["spring"], "already holds"),
        (["spring/course.toml"], "is a file"),
        (["other", "--lessons", "1,77"], "no lesson 77"),
        (["other", "--from", "term"], "university-term"),
        (["other", "--binder", "not an address"], "not the address"),
    ]:
        assert main(["new", *arguments]) == 1 and words in capsys.readouterr().err
    assert read_course(Path("spring")).id == "spring" and not Path("other").exists()


@pytest.mark.parametrize("name", paths())
def test_a_ready_made_course_takes_each_lesson_after_those_that_it_needs(name):
    assert main(["new", name, "--from", name]) == 0
    with in_use(Path(name)):
        course = read_course(Path(name))
        assert not list(checking.faults(course))
        notes = list(checking.notes(course))
    assert not [note for note in notes if "left out" not in note]
    assert not notes or name == "no-stakes"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("questions.py", "6 * dice)", "6 * dice", "line 7"),
        ("questions.py", "6 * dice", "6 * dise", "'faces-in-all' fails with seed=0"),
        ("questions.py", "6 * dice", "6 * dice, slips=[(6 * dice, 'No')]", "marked fairly"),
        ("questions.py", "sides_in_all", "two_card_total", "line 10"),
        ("questions.py", "sides_in_all", "cards_in_all", "2 questions are called cards_in_all"),
        ("questions.py", "lesson=4", "lesson='dice.ipynb'", "'dice.ipynb', which is no lesson"),
        ("our_dice.ipynb", "03_counting.ipynb", "notes.pdf", "links to 'notes.pdf'"),
        ("our_dice.ipynb", "After", "<a href='14_ruin_and_systems.ipynb'>Ruin</a>", "links to '14"),
        ("our_dice.ipynb", "After", "[ruin]: ruin.pdf\\n", "links to 'ruin.pdf'"),
        ("our_dice.ipynb", "faces-in-all", "face-in-all", "Did you mean 'faces-in-all'?"),
        ("our_dice.ipynb", "import exercise,", "import", "NameError"),
    ],
)
def test_check_finds_each_kind_of_fault_and_packs_nothing(spring, capsys, file, old, new, words):
    edit(spring / file, old, new)
    assert main(["check", "spring", "--zip", "course.zip"]) == 1
    (fault,) = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAIL")]
    assert words in fault and not Path("course.zip").exists()


def test_check_notes_what_a_teacher_may_have_meant(spring):
    edit(spring / "course.toml", "4, 5,", "5, 4,")
    write_lesson(spring / "draft.ipynb", "# Draft", SET_UP)
    with in_use(spring):
        notes = "\n".join(checking.notes(read_course(spring)))
    assert "Lesson 5 needs what comes after it: Lesson 4" in notes
    assert "Lesson 8 needs what is left out: Lesson 7" in notes
    assert "our_dice.ipynb links to what is left out: Lesson 7" in notes
    assert "No lesson shows 'cards-in-all'" in notes and "draft.ipynb is not listed" in notes


def test_homework_follows_the_course(spring, capsys):
    assign = ["assign", "--course", "spring", "--variants", "3"]
    assert main([*assign, "--lessons", "4,7,our_dice.ipynb", "--out", "hw"]) == 0
    key = json.dumps(json.loads(Path("hw/key.json").read_bytes()), ensure_ascii=False)
    assert "Homework on lesson 4 and “Our dice”" in key
    assert "faces-in-all" in key and "sides-in-all" in key and "cards-in-all" not in key
    assert main([*assign, "--list"]) == 0
    assert "cards-in-all" in capsys.readouterr().out
    choice = ["--lessons", "our_dice.ipynb", "--skip", "sides-in-all", "--exercise", "cards-in-all"]
    assert main([*assign, "--list", *choice]) == 0
    listed = capsys.readouterr().out
    assert "faces-in-all" in listed and "cards-in-all" in listed and "sides-in-all" not in listed
    assert main([*assign, "--lessons", "7", "--out", "hw2"]) == 1
    assert "has none of those lessons" in capsys.readouterr().err
    edit(spring / "questions.py", "@question(", "@questoin(")
    assert main([*assign, "--lessons", "4", "--out", "hw2"]) == 1
    assert "line 10" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_is_kept_from_marks_reports_and_rosters(tmp_path):
    start_course(folder := tmp_path / "autumn")
    private = "class.html class.csv roster.xlsx in.zip hw/quizzes.html hw/key-1a.json a_memory.json"
    public = "course.toml questions.py week_review.ipynb data/rolls.csv"
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    asked = ["git", "check-ignore", *private.split(), *public.split()]
    assert subprocess.check_output(asked, cwd=folder, text=True).split() == private.split()

"""Copy a course's lessons to a working folder, and open them in JupyterLab."""

import os
import platform
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote

from bacc_learn.commands.kernel import no_news, own_extension, own_kernel
from bacc_learn.commands.upgrades import upgrade
from bacc_learn.course.outline.course import COURSE_FILE, START_PAGE, Course, lessons_folder
from bacc_learn.course.outline.in_use import (
    our_course,
    read_copies,
    remember_as_authors,
    remembered,
)
from bacc_learn.course.outline.reading import read_course
from bacc_learn.teaching.courses.handout import handout
from bacc_learn.teaching.courses.packing import keep, opened

FilesOf = Callable[[Course], Mapping[str, bytes]]


class CourseNotNamed(ValueError):
    """The folder belongs to a course that the user has not named, so it is left as it is."""


def copy(folder: Path, named: Path | None = None, files: FilesOf = handout) -> int:
    """Copy the lessons, or bring them up to date. `named` is a course's folder or zip."""
    if folder.resolve().is_relative_to(lessons_folder()):
        raise ValueError(f"'{folder}' holds the original lessons. Choose another folder.")
    if (folder / COURSE_FILE).exists():
        raise CourseNotNamed(
            f"'{folder}' holds a {COURSE_FILE}, so nothing is copied into it. If the course is "
            f'yours, edit it with: bacc-learn --course "{folder}" --dir "{folder}"'
        )
    source = named or _remembered_course(folder)
    if source is None:
        _hand_out(our_course(), folder, files)
        return 0
    with opened(source) as course:
        _hand_out(course, folder, files)
        choice = remembered(folder)
        keep(course, Path(choice.named) if choice and not named else source, folder)
    return 0


def _remembered_course(folder: Path) -> Path | None:
    """A course that was named as a folder is read afresh, so that its new editions arrive."""
    if not (choice := remembered(folder)):
        return None
    named, kept = Path(choice.named), Path(choice.kept)
    try:
        if named.is_dir() and read_course(named).id == choice.id:
            return named
    except ValueError as error:
        print(f"The course is kept as it was, since its new edition has a fault. {error}")
    return kept if kept.is_dir() and kept != folder.resolve() else None


def _hand_out(course: Course, folder: Path, files: FilesOf) -> None:
    id, held = "" if course.is_ours else course.id, read_copies(folder).course
    if held and not id:
        raise CourseNotNamed(
            f"'{folder}' holds the course '{held}', and was left as it is. "
            "Name that course's zip or folder with --course, or choose another folder."
        )
    if held and held != id:
        raise ValueError(
            f"'{folder}' holds another course, '{held}', and was left as it is. "
            f"Give this one a folder of its own, such as {folder.parent / id} (with --dir)."
        )
    done = upgrade(folder, files(course), id)
    lessons = "The lessons" if course.is_ours else f"The lessons of “{course.title}”"
    lines = [f"{lessons} are in {folder.resolve()} (new files: {len(done.new)})."]
    if done.replaced:
        lines.append(f"Unedited files brought up to date: {len(done.replaced)}.")
    if done.removed:
        lines.append(
            f"Unedited lessons removed, as they are not in the course: {len(done.removed)}."
        )
    for yours, new in done.beside.items():
        lines.append(f"Kept your own {yours}. Its new version is beside it, as {new}.")
    for name, error in done.failed.items():
        lines.append(f"{name} could not be brought up to date: {error.strerror}.")
    print("\n".join(lines), flush=True)
    if done.failed and not (folder / START_PAGE).exists():
        raise next(iter(done.failed.values()))


def prepare(folder: Path, named: Path | None) -> str:
    """Get a folder ready for JupyterLab, and return the notebook to open, if there is one."""
    choice = remembered(folder)
    source = named or (choice and Path(choice.named))
    if source and source.resolve() == folder.resolve() != lessons_folder():
        course = read_course(folder)  # its author is at work on it, so it is opened as it is
        if named:
            remember_as_authors(course)
        elif choice and choice.id != course.id:
            raise ValueError(f"The course in '{folder}' has another id now. Name it with --course.")
        print(f"You are editing the course “{course.title}” itself.", flush=True)
        return next((lesson.file for lesson in course.own_notebooks), "")
    try:
        copy(folder, named)
    except CourseNotNamed as reason:  # the work in it must still be within reach
        print(reason, flush=True)
    return START_PAGE if (folder / START_PAGE).exists() else ""


def has_screen() -> bool:
    """Without one, Jupyter may open a text browser over the address that it has printed."""
    if sys.platform != "linux" or "microsoft" in platform.release().lower():
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))


def lab_arguments(folder: Path, options: list[str], page: str = START_PAGE) -> list[str]:
    """The user's options, and ours where theirs are silent. Token and address stay Jupyter's."""
    ours = [
        (f"--ServerApp.root_dir={folder.resolve()}", ("root_dir", "notebook-dir", "notebook_dir")),
        (f"--LabApp.default_url=/lab/tree/{quote(page)}", ("default_url",)),
        ("--allow-root", ("allow-root", "allow_root")),
    ]
    if not has_screen():
        ours.append(("--no-browser", ("no-browser", "open_browser", "browser")))
    given = {option.split("=")[0].lstrip("-").split(".")[-1] for option in options}
    return [option for option, names in ours if given.isdisjoint(names)] + options


def launch(folder: Path, options: list[str], named: Path | None = None) -> int:
    """Run JupyterLab on the working folder until it is stopped."""
    from jupyterlab.labapp import LabApp

    arguments = lab_arguments(folder, options, prepare(folder, named))
    print("Starting JupyterLab. If no browser opens, go to the address below.", flush=True)
    print("Press Ctrl+C twice to stop.", flush=True)
    with own_kernel(), own_extension(), no_news():
        LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
    return 0

"""The commands `assign` and `grade`. They import the course only when they run."""

import argparse
import re
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bacc_learn.commands import options
from bacc_learn.commands.colab import add_colab, advise
from bacc_learn.course.outline.course import Unit, lessons_folder, our_notebooks
from bacc_learn.course.outline.in_use import current_course
from bacc_learn.kit.words import counted, listed

if TYPE_CHECKING:
    from bacc_learn.teaching.assign.choosing import Request
    from bacc_learn.teaching.assign.key import Key
    from bacc_learn.teaching.assign.quizzes import QuizLayout
    from bacc_learn.teaching.assign.setting import Setter

MOST_VARIANTS, MOST_POINTS, MOST_ROOM = 2000, 1000, 20
_REMEMBERED = ("due", "penalty", "extend", "void", "same", "use", "column", "files")


def add_parsers(subparsers: Any) -> None:
    parser = subparsers.add_parser("assign", help="write a homework notebook, its key and quizzes")
    add = parser.add_argument
    several: dict[str, Any] = {"action": "extend", "nargs": "+", "default": []}
    add("--lessons", **several, metavar="3-6", help="or a list, such as 3,5,7-8,review1,final")
    weighted = several | {"type": _weighted, "metavar": "ID[=POINTS]"}
    about = "add these, or weight them: ID=4, or by part ID=1+3 (1 point a question or part)"
    add("--exercise", "--exercises", **weighted, help=about)
    add("--working", **weighted, help="also ask for the working of these, for you to mark")
    add("--order", **several, metavar="ID", help="put these first, in this order")
    add("--skip", **several, metavar="ID", help="leave these out")
    add(
        "--own",
        **several,
        type=options.path,
        metavar="FILE",
        help="add the exercises in a Python file",
    )
    add("--sample", type=int, metavar="N", help="only this many questions, mixed across lessons")
    add("--title", help="a new title also gives new numbers")
    add("--variants", type=int, default=100, metavar="N", help="draws of each question (100)")
    add(
        "--export",
        **several,
        choices=("moodle", "canvas"),
        help="also write it as that site's quiz",
    )
    add("--list", action="store_true", help="only list the exercises that could be set")
    add("--out", type=options.path, metavar="DIR", help="the folder to write")
    add("--force", action="store_true", help="mend the assignment that is already there")
    options.add_course(parser)
    add_colab(parser)
    add = parser.add_argument_group("on paper").add_argument
    add("--quizzes", type=int, default=4, metavar="N", help="versions of the paper (4)")
    add("--time", type=_time, default="", help='the time allowed, such as 50 or "2 hours"')
    add("--instructions", **several, metavar="TEXT", help="at the top; each text is a paragraph")
    add("--room", type=float, default=3, metavar="CM", help="to work in, under each part (3)")
    parser.set_defaults(run=assign)

    parser = subparsers.add_parser("grade", help="mark submissions, and write a gradebook")
    add = parser.add_argument
    add("folder", type=options.path, metavar="DIR", help="the folder that assign wrote")
    add("submissions", type=options.path, nargs="+", metavar="SUBMISSIONS", help="folders or zips")
    add("--roster", type=options.path, metavar="FILE", help="the class list, as CSV or xlsx")
    add("--id-column", metavar="HEADING", help="match by this column of the roster alone")
    add("--encoding", help="of a roster or review sheet that is not UTF-8, such as cp1251")
    add("--out", type=options.path, default="grades.csv", metavar="FILE", help="(%(default)s)")
    add("--force", action="store_true", help="replace changed files, keeping a copy of each")
    add = parser.add_argument_group("remembered from run to run").add_argument
    add("--due", default="", metavar="TIME", help='such as 2026-03-02, or "2026-03-02 17:00"')
    add("--penalty", default="", metavar="COST", help="for late work: 20%%, 10%%/day, 2 or 1/day")
    add("--extend", **several, type=_extension, metavar="ID=TIME", help="give a student longer")
    add("--void", **several, metavar="QUESTION", help="drop a question or a part: 4, 4b or its id")
    add("--same", **several, type=_alias, metavar="TYPED=ID", help="say who mistyped an id")
    add("--use", **several, type=str.upper, metavar="RECEIPT", help="count this file after all")
    add("--column", default="", metavar="HEADING[=POINTS]", help="of the roster, to put marks in")
    forgettable = f"any of: {', '.join(_REMEMBERED)}"
    add("--forget", **several, choices=_REMEMBERED, metavar="NAME", help=forgettable)
    parser.set_defaults(run=grade)


def _lessons(words: list[str]) -> list[Unit]:
    """With or without commas and quotes.

    >>> _lessons(["5,", "1", "-", "2", "mock", "final", "review", "1", "7"])
    [5, 1, 2, 'final', 'review 1', 7]
    """
    text = ""
    for word in map(str.strip, words):
        goes_on = re.search(r"([-–]|review|mock)$", text, re.I) or word.startswith(("-", "–"))
        is_numbered = text.lower().endswith("final") and f"final {word}" in our_notebooks()
        text += f" {word}" if goes_on or is_numbered else f",{word}"
    try:
        return options.lesson_list(re.sub(",+", ",", text).strip(", ")) if words else []
    except argparse.ArgumentTypeError as reason:
        raise ValueError(f"--lessons {reason}.") from None


def _weighted(text: str) -> tuple[str, tuple[float, ...]]:
    id, sign, typed = text.partition("=")
    each = [points.strip() for points in typed.split("+")] if sign else []
    for points in each:
        if not (
            re.fullmatch(r"\d+(\.\d{1,3})?|\.\d{1,3}", points) and 0 < float(points) <= MOST_POINTS
        ):
            raise argparse.ArgumentTypeError(
                f"in {text!r}, give points above 0, as in {id}=2, or for each part, as in {id}=2+3"
            )
    return id, tuple(map(float, each))


def _time(text: str) -> str:
    if (text := text.strip()).isdecimal():
        return counted(int(text), "minute")
    if re.fullmatch(r"[-\d.,]+", text):
        raise argparse.ArgumentTypeError('give whole minutes, or words such as "1.5 hours"')
    return text


def _pair(example: str, text: str) -> tuple[str, str]:
    left, _, right = text.rpartition("=")
    if not (left and right):
        raise argparse.ArgumentTypeError(f"{text!r} should look like {example}")
    return left, right


_alias = partial(_pair, "s0l7=s017")
_extension = partial(_pair, 's017=2026-03-09 or "s017=2026-03-09 17:00"')


def assign(args: argparse.Namespace) -> int:
    with options.chosen_course(args.course) as course:
        lessons = [unit for unit in _lessons(args.lessons) if not course.leaves_out(unit)]
        if args.lessons and not lessons:
            raise ValueError(f"“{course.title}” has none of those lessons. --list shows its own.")
        args.lessons = lessons
        return _assign(args)


def _assign(args: argparse.Namespace) -> int:
    from bacc_learn.teaching.assign import setting, summary
    from bacc_learn.teaching.assign.key import KEY_FILE
    from bacc_learn.teaching.assign.mending import paper_in, succeed
    from bacc_learn.teaching.quiz_exports.exporting import export, sites_in

    if args.list:
        return _list(_request(args))
    if args.out is None:
        raise ValueError("Say where to write the assignment, as in --out homework_1.")
    layout = _layout(args)
    if not args.force:
        setting.check_free(args.out)
    title, request = _given_title(args) or _title("Homework", args.lessons), _request(args)
    folders = [current_course().folder, lessons_folder(), *(p.parent for p in args.own), Path()]
    setter = setting.Setter(title, args.variants, layout, folders, paper_in(args.out))
    key, news = succeed(_key(args, request, title, setter), args.out)
    sites = [*args.export, *sites_in(args.out)]  # mending leaves no export out of date
    exports, notes = export(key.paper, key.questions, sites, setter.data(key))
    setting.write_assignment(setter.files(key, args.colab) | exports, args.out)

    left_out = summary.of_left_out(request, key, setter)
    print(*summary.of_questions(key, setter), *left_out, *news, *notes, sep="\n")
    print(
        f"\nPost for the class:  {args.out / setting.NOTEBOOK}\n"
        f"Keep to yourself:    {args.out / KEY_FILE} (marking needs it)\n"
        f"To print:            {args.out / setting.QUIZZES} and {setting.QUIZ_KEYS}"
    )
    for name in exports:
        print(f"To import:           {args.out / name} (it holds the answers)")
    if (args.out / setting.REPLACED).exists():
        print(f"Files replaced:      {args.out / setting.REPLACED}")
    advise(args.colab)
    return 0


def _layout(args: argparse.Namespace) -> "QuizLayout":
    from bacc_learn.teaching.assign.quizzes import MOST_QUIZZES, QuizLayout

    if not (1 <= args.variants <= MOST_VARIANTS and 1 <= args.quizzes <= MOST_QUIZZES):
        raise ValueError(f"Give 1 to {MOST_VARIANTS} --variants and 1 to {MOST_QUIZZES} --quizzes.")
    if not 0 <= args.room <= MOST_ROOM:
        raise ValueError(f"Give --room in centimetres, from 0 to {MOST_ROOM}.")
    title = _given_title(args) or _title("Quiz", args.lessons)
    return QuizLayout(title, args.quizzes, args.time, "\n\n".join(args.instructions), args.room)


def _given_title(args: argparse.Namespace) -> str:
    return " ".join((args.title or "").split())


def _title(what: str, units: list[Unit]) -> str:
    """In one order however they were typed, since the numbers are drawn from the title."""
    from bacc_learn.course.questions.topics import name_of
    from bacc_learn.rules.wording import spans

    lessons = sorted(unit for unit in units if isinstance(unit, int))
    words: list[str] = []
    for _, places in groupby(range(len(lessons)), lambda place: lessons[place] - place):
        run = [lessons[place] for place in places]
        words += [spans(run)] if len(run) > 2 else map(str, run)
    noun = "lessons" if len(lessons) > 1 else "lesson"
    words[:1] = [f"{noun} {first}" for first in words[:1]]
    words += [f"“{name_of(unit)}”" for unit in sorted(u for u in units if isinstance(u, str))]
    return f"{what} on {listed(words, 'and')}" if words else what


def _request(args: argparse.Namespace) -> "Request":
    from bacc_learn.course.questions.catalogue import find
    from bacc_learn.teaching.assign.choosing import Request, own_exercises

    own = [exercise for path in args.own for exercise in own_exercises(path)]
    named = dict.fromkeys(find(id).id for id, _ in (*args.exercise, *args.working))
    skipped = [find(id).id for id in args.skip]
    return Request(args.lessons, own, list(named), skipped, args.sample)


def _key(args: argparse.Namespace, request: "Request", title: str, setter: "Setter") -> "Key":
    from bacc_learn.course.questions.catalogue import find
    from bacc_learn.teaching.assign.choosing import chosen, in_order

    if not (ids := chosen(request, title, setter.can_set)):
        advice = "Choose questions with --lessons, --exercise or --own. --list shows them."
        raise ValueError(" ".join(setter.left_out.values()) or advice)
    first = [find(id).id for id in args.order]
    ids = in_order(ids, [id for id in first if id not in (*setter.left_out, *request.skipped)])
    points = {find(id).id: each for id, each in args.exercise}
    return setter.key(ids, points, {find(id).id: sum(each) or 1.0 for id, each in args.working})


def _list(request: "Request") -> int:
    from bacc_learn.course.questions import markup
    from bacc_learn.course.questions.catalogue import exercises, find
    from bacc_learn.course.questions.parts_kind import Parts, letter
    from bacc_learn.teaching.assign.choosing import NOT_UNLESS_NAMED, kind_of

    every = (exercise for exercise in exercises() if kind_of(exercise) not in NOT_UNLESS_NAMED)
    asked_for = {one.id: one for one in (*request.pool, *map(find, request.named))}
    for exercise in asked_for.values() or every:
        if exercise.id in request.skipped:
            continue
        print(f"{exercise.unit or '':2}  {exercise.id}  ({kind_of(exercise)})")
        if kind_of(exercise) != "broken":
            question = exercise.question
            print(f"      {markup.plain(question.prompt)}")
            for place, part in enumerate(question.parts if isinstance(question, Parts) else ()):
                print(f"      {letter(place)} {markup.plain(part.prompt)}")
    return 0


def grade(args: argparse.Namespace) -> int:
    from bacc_learn.teaching.assign import setting
    from bacc_learn.teaching.assign.key import read_key
    from bacc_learn.teaching.course_sites.rosters import read_roster
    from bacc_learn.teaching.grade import grading
    from bacc_learn.teaching.grade.collecting import collect
    from bacc_learn.teaching.grade.memory import Decisions
    from bacc_learn.teaching.grade.outputs import Outputs
    from bacc_learn.teaching.quiz_exports.exporting import EXPORTS

    if not args.roster and (args.id_column or args.same or args.column):
        raise ValueError("--id-column, --same and --column are about a roster. Add --roster FILE.")
    key, outputs = read_key(args.folder), Outputs(args.out)
    roster = args.roster and read_roster(args.roster, args.id_column, args.encoding)
    if roster and any(path.exists() and path.samefile(args.roster) for path in outputs.paths):
        raise ValueError(
            f"The marks would replace the roster '{args.roster}'. Choose another --out."
        )
    ours = [
        *outputs.paths,
        *(args.folder / name for name in (*setting.FILES, *EXPORTS)),
        args.roster,
    ]
    ignored = [path for path in ours if path]
    files = [file for place in dict.fromkeys(args.submissions) for file in collect(place, ignored)]
    given = Decisions(
        args.due, args.penalty, dict(args.extend), args.void, dict(args.same), args.use, args.column
    )
    how = {"forget": args.forget, "encoding": args.encoding, "force": args.force}
    with outputs.locked():
        print(*grading.grade(key, files, roster, outputs, given, **how), sep="\n")
    return 0

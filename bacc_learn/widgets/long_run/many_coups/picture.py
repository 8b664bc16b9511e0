"""What stands round the bars of many trials: their figures, and the latest trial."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from bacc_learn.kit.words import counted, plural, with_minus
from bacc_learn.odds.facts import COUPS
from bacc_learn.pictures.charts import rounded
from bacc_learn.pictures.kit import motion, palette, prose, svg
from bacc_learn.probability.core.columns import Array
from bacc_learn.probability.core.estimate import estimate_share, margin_text
from bacc_learn.probability.trials.approximations import poisson_chances
from bacc_learn.probability.trials.lattice import Lattice
from bacc_learn.widgets.long_run import figures
from bacc_learn.widgets.long_run.many_coups.model import Repeated, Trials

_MOST_SHOWN, _PITCH = 80, 18  # of the coups in one trial
_MEASURED = {
    "count": "times it happens in {many}",
    "wait": "{nouns} up to and including the first time it happens",
    "streak": "longest streak in {many}",
    "sum": "sum of {many}",
}
# For each question, the probability that its table gives: of a result above this value.
_LANDMARKS = {"count": 0, "wait": 10, "streak": 5, "sum": 0}


def _landmark(asked: Repeated) -> int:
    """Coups have values that the lessons speak of. Otherwise it is a value just above the mean."""
    law, usual = asked.law, _LANDMARKS[asked.question]
    is_a_gain = asked.question == "sum" and law.values[0] < 0
    of_coups = asked.question != "sum" and asked.source.about == COUPS
    return usual if is_a_gain or of_coups else math.ceil(round(law.mean(), 9))


def measured(asked: Repeated) -> str:
    noun = asked.source.about.noun
    return _MEASURED[asked.question].format(many=counted(asked.n, noun), nouns=plural(noun))


def figures_table(asked: Repeated, results: Array, curves: list[str]) -> Callable[[int], str]:
    """The same figures worked out, dealt, and read off each curve, as a table for a width."""
    law, mark = asked.law, _landmark(asked)

    def exact(name: str, law: Lattice) -> list[str]:
        return [name, rounded(round(law.mean(), 9)), rounded(law.sd()), f"{law.above(mark):.4f}"]

    rows = [exact("exact", law), [f"{len(results):,} dealt", "–", "–", "–"]]
    if len(results):
        above = estimate_share(int((results > mark).sum()), len(results))
        rows[1][1:] = *figures.dealt_mean_and_sd(law, results), margin_text(above)
    if "Poisson" in curves:
        rows.append(exact("Poisson", poisson_chances(law.mean())))
    if "normal" in curves:
        rows.append(["normal", *rows[0][1:3], figures.normal_above(law, mark)])
    header = ["", "mean", "SD", f"P(more than {mark})"]
    digits = ["exact", *(rounded(x, 9) for x in (round(law.mean(), 9), law.sd(), law.above(mark)))]
    table = partial(figures.figures_html, header)
    return lambda width: (
        table(rows, width) + prose.on_request(table([digits], width), "More digits")
    )


def trial_words(asked: Repeated, trials: Trials | None) -> str:
    if trials is None:
        return "Nothing has been dealt yet."
    words = f"Latest deal: the {asked.question} is {with_minus(f'{trials.results[0]:z,g}')}."
    if asked.question == "sum" and asked.law.values[0] > 0:  # all would be filled
        return words
    filled = "above 0" if asked.question == "sum" else "where it happens"
    rest = len(trials.values) - _MOST_SHOWN
    unseen = f"; {rest:,} more are not shown" if rest > 0 else ""
    return f"{words} {plural(asked.source.about.noun).capitalize()} {filled} are filled{unseen}."


def trial_svg(asked: Repeated, trials: Trials | None, width: int, run: int) -> str:
    """Each outcome of one trial in a letter or two, filled in where its value is above 0.

    They arrive one by one when `run` changes.
    """
    outcomes = [*zip(trials.marks[:_MOST_SHOWN], trials.values, strict=False)] if trials else []
    across, body, spoken = width // _PITCH, "", []
    for place, (mark, value) in enumerate(outcomes):
        row, column = divmod(place, across)
        x, y, hit, text = _PITCH * column + 9, (_PITCH + 1) * row + 10, value > 0, _in_brief(mark)
        sign = svg.circle(x, y, 8.5, palette.WINNERS.get(mark, palette.ACCENT)) if hit else ""
        size = 12 if len(text) == 1 else 11
        sign += svg.text(x, y, text, font_size=size, fill=palette.PAPER if hit else None)
        body += motion.enter(sign, (run, place), after=0.6 * place / len(outcomes), seconds=0.1)
        spoken.append(text)
    # Room for the longest trial, so that it moves nothing below it.
    room = _MOST_SHOWN if asked.question == "wait" else min(asked.n, _MOST_SHOWN)
    height = (_PITCH + 1) * math.ceil(room / across) + 2
    return svg.document(width, height, body, "The latest deal", " ".join(spoken))


def _in_brief(mark: object) -> str:
    if isinstance(mark, bool | np.bool_):
        return "✓" if mark else "·"
    text = with_minus(f"{mark:g}") if isinstance(mark, float) else str(mark)[:1]
    return text if len(text) <= 2 else "…"

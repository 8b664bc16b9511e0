"""What the teacher's edition adds under each exercise and prediction."""

import re

from nbformat import NotebookNode

from bacc_learn.course import markup
from bacc_learn.course.catalogue import find

SHOWN = re.compile(r"""^(exercise|predict)\(\s*["']([^"']+)["'](?:.*seed=(\d+))?""", re.MULTILINE)


def solution_html(id: str, seed: int, *, is_prediction: bool) -> str:
    question = find(id, seed, is_prediction=is_prediction)._question
    answer = question._written(question.answer)  # empty for a function: its solution has the code
    slips = [
        f"{wrong}: {message}" if (wrong := question._written(value)) else message
        for value, message in question.slips
    ]
    parts = [markup.html(f"**Answer.** {answer}"), markup.html(question.solution)]
    for title, lines in (("Hints", question.hints), ("Slips, and what the student is told", slips)):
        if lines:
            items = "".join(f"<li>{markup.inline(line)}</li>" for line in lines)
            parts.append(f"<p><b>{title}</b></p><ul>{items}</ul>")
    return f'<aside class="solution">{"".join(parts)}</aside>'


def solutions_html(cell: NotebookNode) -> str:
    return "".join(
        solution_html(id, int(seed or 0), is_prediction=function == "predict")
        for function, id, seed in SHOWN.findall(cell.source)
    )

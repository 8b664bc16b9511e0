"""Check an answer from code."""

from dataclasses import replace
from typing import Any

from bacc_learn.course.catalogue import find
from bacc_learn.course.feedback import Feedback
from bacc_learn.course.saving import progress


def check(id: str, answer: Any, *, seed: int = 0) -> Feedback:
    """Judge an answer to an exercise. In a notebook, the try is saved with your progress."""
    exercise = find(id, seed)
    feedback = exercise._question._judge(answer)
    if feedback.readable:
        progress().update(exercise.id, tried=True, solved=feedback.correct)
    notice = progress().notices.get(exercise.id)
    return replace(feedback, _notice=notice) if notice else feedback

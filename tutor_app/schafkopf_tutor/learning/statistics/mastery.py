"""How well a learner commands each skill, from his answers."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from schafkopf_tutor.learning.course import skills
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.status import LESSON_SOURCE
from schafkopf_tutor.store.progress import Progress

_SCORES = {"again": 0.0, "hard": 2 / 3}


class Mastery(NamedTuple):
    lesson: Lesson
    share: float
    is_due: bool


def masteries(progress: Progress, today: date) -> list[Mastery]:
    """The weakest first."""
    firsts: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    for it in progress.attempts(LESSON_SOURCE):
        firsts[it.item].setdefault(it.cell, it.correct and not it.hints)
    later = defaultdict(list)
    for it in progress.attempts(skills.SOURCE):
        later[it.item].append(_SCORES.get(it.answer, 1.0))
    found = []
    for skill in skills.scheduled_skills(progress):
        answers = firsts[skill.lesson.id].values()
        scores = [sum(answers) / len(answers)] if answers else []
        share = _fading_mean(scores + later[skill.lesson.id])
        found.append(Mastery(skill.lesson, share, skill.slipped or skill.due <= today))
    return sorted(found, key=lambda it: it.share)


def _fading_mean(scores: Sequence[float]) -> float:
    """Each score moves it a third of the way."""
    mean = scores[0]
    for score in scores[1:]:
        mean += (score - mean) / 3
    return mean

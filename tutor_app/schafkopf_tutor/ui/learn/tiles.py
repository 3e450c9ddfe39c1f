"""Lessons as tiles, each with how far the learner has come."""

from collections.abc import Iterable

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.duration import minutes
from schafkopf_tutor.learning.course.status import LessonStatus
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit


def show_lesson_tiles(
    visit: Visit, steps: Iterable[LessonStatus], upcoming: str, first: int = 1
) -> None:
    """For a container whose key starts with ``grid-``. The lesson `upcoming` stands out."""
    for number, step in enumerate(steps, start=first):
        lesson, words = step.lesson, visit.words_at(step.lesson.table)
        look = "next" if lesson.id == upcoming else "behind" if step.is_behind else "ahead"
        title, summary = lesson.title.worded(words), lesson.summary.worded(words)
        with st.container(key=f"tile-{look}-{lesson.id}"):
            cover = fan(words, lesson.cover[:3])
            show_html(tile(cover, f"{number}. {title}", summary, state_of(words, step)))
            lesson_link(lesson, as_text(title))


def state_of(words: Wording, step: LessonStatus) -> str:
    if step.is_behind:
        return words("learn.state-finished" if step.is_finished else "learn.state-skipped")
    if step.done:
        return words("learn.state-resume", done=step.done, total=len(step.lesson.cells))
    return words("learn.state-start", count=step.lesson.exercises, minutes=minutes([step.lesson]))

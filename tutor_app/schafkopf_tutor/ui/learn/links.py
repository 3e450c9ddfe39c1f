"""Links to lessons and placement quizzes."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import OpenLesson
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import library, shipped_id
from schafkopf_tutor.shared.scene import Answer, Choice
from schafkopf_tutor.ui.navigation import leave_soon, page
from schafkopf_tutor.ui.safety import as_text

LESSON, REVIEW, PLACEMENT = "lesson", "review", "placement"
"""The query parameters."""


def lesson_link(lesson: Lesson, label: str, icon: str | None = None) -> None:
    st.page_link(page("learn"), label=label, icon=icon, query_params={LESSON: lesson.id})


def _label(lesson: Lesson, words: Wording) -> str:
    """For a link from outside the course."""
    return words("play.to-lesson", title=lesson.title.worded(words))


def offer_lesson(lesson: Lesson, words: Wording) -> None:
    lesson_link(lesson, as_text(_label(lesson, words)), ":material/school:")


def lesson_tool(lesson: Lesson, words: Wording) -> Choice:
    """The same link within a message at the table."""
    return Choice.of(OpenLesson(lesson.id), _label(lesson, words))


def follow_lesson_tool(answer: Answer) -> bool:
    """Whether `answer` is such a link. Then `leave_if_due` goes there."""
    if not isinstance(answer.command, OpenLesson):
        return False
    leave_soon("learn", {LESSON: answer.command.lesson_id})
    return True


def lesson_named(id: str | None) -> Lesson | None:
    """For the app's own references, which mean the shipped lesson."""
    return library().lessons.get(shipped_id(id or ""))


def placement_link(track: str, label: str) -> None:
    st.page_link(
        page("learn"), label=label, icon=":material/quiz:", query_params={PLACEMENT: track}
    )

"""Links to lessons and placement quizzes."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import all_lessons
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text

LESSON, REVIEW, PLACEMENT = "lesson", "review", "placement"
"""The query parameters."""


def lesson_link(lesson: Lesson, label: str, icon: str | None = None) -> None:
    st.page_link(page("learn"), label=label, icon=icon, query_params={LESSON: lesson.id})


def lesson_label(lesson: Lesson, words: Wording) -> str:
    """For a link from outside the course."""
    return words("play.to-lesson", title=lesson.title.worded(words))


def offer_lesson(lesson: Lesson, words: Wording) -> None:
    lesson_link(lesson, as_text(lesson_label(lesson, words)), ":material/school:")


def lesson_named(id: str | None) -> Lesson | None:
    return next((lesson for lesson in all_lessons() if lesson.id == id), None)


def placement_link(track: str, label: str) -> None:
    st.page_link(
        page("learn"), label=label, icon=":material/quiz:", query_params={PLACEMENT: track}
    )

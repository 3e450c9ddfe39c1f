"""Making a lesson or a puzzle of a study, to download or to add to one's class."""

from collections.abc import Callable
from functools import partial
from typing import get_args

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty
from schafkopf_tutor.learning.puzzles.themes import THEMES
from schafkopf_tutor.learning.studies import course
from schafkopf_tutor.learning.studies.cells import Question
from schafkopf_tutor.learning.studies.course import CourseFile
from schafkopf_tutor.store.classes import Classes
from schafkopf_tutor.ui.classes.address import VIEW, class_link
from schafkopf_tutor.ui.classes.upload import add_and_report
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.studies.open_study import OpenStudy, style_of
from schafkopf_tutor.ui.studies.output import cell_title

_MADE = "study/made"
_LESSON = -1


def offer_course_files(opened: OpenStudy) -> None:
    words, study = opened.visit.words, opened.study
    st.markdown(words("study.teach-how"))
    labels = {_LESSON: words("study.make-lesson")}
    for place in course.puzzle_places(study):
        title = cell_title(opened.visit, study, place)
        labels[place] = words("study.make-puzzle", number=place + 1, title=title)
    place = st.selectbox(
        words("study.make-what"),
        labels,
        format_func=labels.__getitem__,
        filter_mode=None,
        key="study-make-what",
    )
    if place == _LESSON:
        make = partial(course.lesson_of, study, opened.key, style_of(opened.visit))
    else:
        make = _ask_about_puzzle(opened, place)
    if not is_ready():
        await_coach(words, words("study.coach-is-coming"))
    elif file := _made(opened, make, make.args):
        _offer(opened, file)


def _ask_about_puzzle(opened: OpenStudy, place: int) -> partial[CourseFile]:
    words, cell = opened.visit.words, opened.study.cells[place]
    usual = course.THEMES[cell.ask] if isinstance(cell, Question) else next(iter(THEMES))
    with st.container(key="study-fields-puzzle", horizontal=True, gap="xsmall"):
        theme = st.selectbox(
            words("study.theme"),
            THEMES,
            list(THEMES).index(usual),
            format_func=lambda it: words(f"theme.{it}"),
            key=opened.widget(cell, "theme"),
        )
        difficulty = st.selectbox(
            words("study.difficulty"),
            get_args(Difficulty),
            format_func=lambda it: words(f"puzzle.{it}"),
            filter_mode=None,
            key=opened.widget(cell, "difficulty"),
        )
    style = style_of(opened.visit)
    return partial(course.puzzle_of, opened.study, opened.key, place, theme, difficulty, style)


def _made(opened: OpenStudy, make: Callable[[], CourseFile], of: object) -> CourseFile | None:
    """It is made on request, since that takes searches, and kept while it is `of` the same."""
    words, (made_of, file) = opened.visit.words, st.session_state.get(_MADE, (None, None))
    if st.button(
        words("study.make"), "study-make", type="secondary" if made_of == of else "primary"
    ):
        try:
            with st.spinner(words("study.making")):
                made_of, file = st.session_state[_MADE] = of, make()
        except RuleError as error:
            st.warning(as_text(words.say(error.why)), icon=":material/error:")
    return file if made_of == of else None


def _offer(opened: OpenStudy, file: CourseFile) -> None:
    visit, words = opened.visit, opened.visit.words
    st.success(words("study.made"), icon=":material/check_circle:")
    if file.told:
        st.caption(words("study.told", numbers=tuple(place + 1 for place in file.told)))
    taught = [it for it in Classes(visit.progress).all() if it.is_teacher]
    with st.container(horizontal=True, gap="xsmall"):
        chosen = [
            group
            for group in taught
            if st.button(
                as_text(words("study.add-to-class", name=group.name)),
                f"study-class-{group.id}",
                type="primary",
                icon=":material/school:",
            )
        ]
        st.download_button(
            words("study.download-file"),
            file.text,
            file_name=file.name,
            mime="application/yaml",
            icon=":material/download:",
            on_click="ignore",
            key="study-course-file",
        )
    for group in chosen:
        if add_and_report(visit, group.id, file.name, file.text):
            class_link(group, words("study.to-class"), **{VIEW: "track"})
    if not taught:
        st.page_link(page("class"), label=words("study.no-class"), icon=":material/school:")

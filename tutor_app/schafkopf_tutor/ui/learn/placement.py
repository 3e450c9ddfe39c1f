"""The placement quiz: its invitation and its questions."""

from dataclasses import replace
from random import Random

import streamlit as st

from schafkopf_tutor.learning.course.placement.quiz import Quiz
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.shared.scene import Answer, Choice, Scene
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.house_rules import show_question_rules
from schafkopf_tutor.ui.learn.placement_result import show_result
from schafkopf_tutor.ui.learn.tracks import track_title
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit


def show_placement(visit: Visit, track: str) -> None:
    words, quiz = visit.words, Quiz(visit.progress, track)
    st.title(words("placement.title"), anchor=False)
    if quiz.question:
        _question(visit, track)
    elif quiz.answered:
        show_result(visit, quiz)
    else:
        with st.container(key="cell-placement"):
            st.markdown(f"#### {as_text(track_title(words, track))}")
            st.markdown(words("placement.invitation", most=quiz.limit))
            start = words("placement.start")
            st.button(start, key="start", type="primary", on_click=_start, args=(visit, track))
    scroll_on_arrival(f"placement/{track}/{quiz.question is None}")


# Both read the quiz afresh, since another window may have gone on with it.
@guarded
def _start(visit: Visit, track: str) -> None:
    quiz = Quiz(visit.progress, track)
    if not (quiz.question or quiz.answered):
        quiz.start(Random())


@guarded
def _stop(visit: Visit, track: str) -> None:
    Quiz(visit.progress, track).stop()


@st.fragment
@guarded
def _question(visit: Visit, track: str) -> None:
    quiz = Quiz(visit.progress, track)
    if quiz.question is None:
        st.rerun()
    question, number = quiz.question, quiz.answered + 1
    words = visit.words_at(question.table, question.learner)

    def answered(answer: Answer) -> None:
        quiz.answer(None if answer.command is Tool.UNSURE else answer, Random())

    def is_current() -> bool:
        stored = Quiz(visit.progress, track)
        return stored.answered == quiz.answered and stored.question is not None

    st.progress(
        quiz.answered / quiz.limit, words("placement.number", number=number, most=quiz.limit)
    )
    with st.container(key="cell-placement"):
        show_question_rules(words, question.table)
        scene = replace(
            _unmarked(question.scene(words)),
            tools=(Choice.of(Tool.UNSURE, words("placement.unsure")),),
        )
        show_scene(scene, key="placement", words=words, on_answer=answered, is_current=is_current)
    if quiz.answered:
        st.button(
            words("placement.stop"),
            key="stop",
            type="tertiary",
            on_click=_stop,
            args=(visit, track),
        )


def _unmarked(scene: Scene) -> Scene:
    """Which cards are trumps is part of what is asked."""
    rows = (
        replace(row, cards=tuple(replace(face, trump=False) for face in row.cards))
        for row in scene.rows
    )
    return replace(scene, rows=tuple(rows))

"""What the placement quiz found, and the offer to skip."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.course.placement.diagnosis import Answered, Diagnosis
from schafkopf_tutor.learning.course.placement.quiz import Quiz
from schafkopf_tutor.learning.exercises.question import NONE, clickable
from schafkopf_tutor.learning.exercises.work import worded_result
from schafkopf_tutor.learning.positions import position_of
from schafkopf_tutor.shared.scene import Message
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.house_rules import show_question_rules
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit


def show_result(visit: Visit, quiz: Quiz) -> None:
    words, diagnosis = visit.words, quiz.diagnosis()
    with st.container(key="ending"):
        _summary(visit, quiz, diagnosis)
    for number, wrong in enumerate(diagnosis.wrong_ideas, start=1):
        lesson = quiz.syllabus.homes[wrong.idea].lesson
        title = as_text(lesson.title.worded(visit.words_at(lesson.table)))
        with st.container(key=f"cell-found-{wrong.idea}"):
            st.markdown(f"#### :orange-badge[{number}] {title}")
            _mistake(visit, wrong.shown_by, wrong.reply, f"found.{wrong.idea}")
            lesson_link(lesson, words("placement.to-lesson"))
    if others := diagnosis.unexplained:
        with st.expander(words("placement.others", count=len(others))):
            for number, mistake in enumerate(others):
                question, answer = mistake.probe.question, mistake.answer
                reply = question.correction(answer) if answer else None
                _mistake(visit, mistake, reply, f"other.{number}")
    again = words("placement.again")
    st.button(again, key="again", type="tertiary", on_click=_ask, args=(quiz, Quiz.start))


@guarded
def _ask(shown: Quiz, action: Callable[[Quiz, Random], None]) -> None:
    """Unless another window has asked already: then this one joins it."""
    quiz = Quiz(shown.progress, shown.syllabus.track)
    if quiz.question is None:
        action(quiz, Random())


def _summary(visit: Visit, quiz: Quiz, diagnosis: Diagnosis) -> None:
    words, skippable = visit.words, quiz.skippable()
    score = words("placement.score", right=len(diagnosis.right), total=quiz.answered)
    st.markdown(f"#### {score}")
    if diagnosis.wrong_ideas:
        st.markdown(words("placement.found", count=len(diagnosis.wrong_ideas)))
    if diagnosis.known:
        lines = [words("placement.known", count=len(diagnosis.known))]
        for lesson in diagnosis.known:
            title = as_text(lesson.title.worded(visit.words_at(lesson.table)))
            note = "" if lesson in skippable else words("placement.behind")
            lines.append(f"- {title} {note}")
        st.markdown("\n".join(lines))
    if len(diagnosis.known) < len(quiz.syllabus.lessons):
        st.caption(words("placement.the-rest" if diagnosis.known else "placement.none-known"))
    with st.container(horizontal=True, vertical_alignment="center"):
        if skippable:
            label = words("placement.skip", count=len(skippable))
            if st.button(label, key="skip", type="primary"):
                quiz.skip(visit.now(), visit.today())
                st.switch_page(page("home"))
        with st.container(key="no-skip" if skippable else "go-on", width="content"):
            st.page_link(
                page("home"), label=words("placement.keep" if skippable else "learn.to-home")
            )
    if diagnosis.untested:
        st.caption(words("placement.untested", count=len(diagnosis.untested)))
        st.button(words("placement.go-on"), key="more", on_click=_ask, args=(quiz, Quiz.go_on))


def _mistake(visit: Visit, mistake: Answered, reply: Statement | None, key: str) -> None:
    question = mistake.probe.question
    words = visit.words_at(question.table, question.learner)
    messages = []
    if reply and (answer := mistake.answer):
        given = (
            answer.cards
            or question.choices().get(answer.choice or NONE)
            or Statement("exercise.none")
        )
        said = words("placement.you-said", answer=given)
        messages.append(Message(f"{said}\n{words.say(reply)}", "bad"))
    messages.append(Message(worded_result(question, words), title=words("exercise.solution")))
    scene = question.solved_scene(words)
    scene = replace(scene, rows=clickable(scene.rows, ()), messages=tuple(messages))
    show_question_rules(words, question.table)
    show_scene(scene, key=key, words=words)
    show_position_tools(words, position_of(question), key=key)

"""From a slip at the table to its lesson."""

from dataclasses import replace

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import all_lessons, bring_forward, lesson_for_rule
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.play import commands
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.scene import Choice, Message, Scene
from schafkopf_tutor.ui.learn.links import LESSON
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit

_WANTED = "wanted-lesson"


def note_slip(visit: Visit, session: Session) -> None:
    if lesson := _lesson(session):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())


def with_link(scene: Scene, session: Session, words: Wording) -> Scene:
    lesson, slip = _lesson(session), session.slip
    if lesson is None or slip is None:
        return scene
    label = words("play.to-lesson", title=lesson.title.worded(words))
    text, link = words.say(slip.why), Choice(commands.LESSON + lesson.id, label)
    others = (message for message in scene.messages if message.text != text)
    return replace(scene, messages=(Message(text, "bad", tool=link), *others))


def want_lesson(id: str) -> None:
    """A callback cannot change the page; `leave_for_lesson` then does."""
    st.session_state[_WANTED] = id


def leave_for_lesson() -> None:
    if id := st.session_state.pop(_WANTED, None):
        st.switch_page(page("learn"), query_params={LESSON: id})


def _lesson(session: Session) -> Lesson | None:
    slip = session.slip
    if slip is None:
        return None
    if slip.rule:
        return lesson_for_rule(slip.rule, session.sitting.plan.rules)
    return next((lesson for lesson in all_lessons() if lesson.id == slip.lesson), None)

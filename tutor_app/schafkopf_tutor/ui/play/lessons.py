"""From a slip at the table to its lesson."""

from dataclasses import replace

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import bring_forward, lesson_for_rule
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.scene import Message, Scene
from schafkopf_tutor.ui.learn.links import lesson_named, lesson_tool
from schafkopf_tutor.ui.visit import Visit


def note_slip(visit: Visit, session: Session) -> None:
    if lesson := _lesson(session):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())


def with_link(scene: Scene, session: Session, words: Wording) -> Scene:
    lesson, slip = _lesson(session), session.slip
    if lesson is None or slip is None:
        return scene
    text, link = words.say(slip.why), lesson_tool(lesson, words)
    others = (message for message in scene.messages if message.text != text)
    return replace(scene, messages=(Message(text, "bad", tool=link), *others))


def _lesson(session: Session) -> Lesson | None:
    slip = session.slip
    if slip is None:
        return None
    if slip.rule:
        return lesson_for_rule(slip.rule, session.sitting.plan.rules)
    return lesson_named(slip.lesson)

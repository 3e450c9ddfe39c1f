"""From a slip at the table to its lesson."""

from dataclasses import replace

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.course import bring_forward, lesson_for_rule
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.shared.scene import Message, Scene
from schafkopf_tutor.ui.learn.links import lesson_named, lesson_tool
from schafkopf_tutor.ui.visit import Visit


def note_slip(visit: Visit, controller: Controller) -> None:
    if lesson := _lesson(controller):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())


def with_link(scene: Scene, controller: Controller, words: Wording) -> Scene:
    lesson, slip = _lesson(controller), controller.slip
    if lesson is None or slip is None:
        return scene
    text, link = words.say(slip.why), lesson_tool(lesson, words)
    others = (message for message in scene.messages if message.text != text)
    return replace(scene, messages=(Message(text, "bad", tool=link), *others))


def _lesson(controller: Controller) -> Lesson | None:
    slip = controller.slip
    if slip is None:
        return None
    if slip.rule:
        return lesson_for_rule(slip.rule, controller.sitting.agreement.rules)
    return lesson_named(slip.lesson)

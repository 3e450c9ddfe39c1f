"""From a slip at the table to its lesson."""

from dataclasses import replace

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.viewer import Viewer
from schafkopf_tutor.learning.course import bring_forward, lesson_for_rule
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.shared.scene import Message, Scene
from schafkopf_tutor.ui.learn.links import lesson_named, lesson_tool
from schafkopf_tutor.ui.visit import Visit


def note_slip(visit: Visit, viewer: Viewer) -> None:
    if lesson := _lesson(viewer):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())


def with_link(scene: Scene, viewer: Viewer, words: Wording) -> Scene:
    lesson, slip = _lesson(viewer), viewer.slip
    if lesson is None or slip is None:
        return scene
    text, link = words.say(slip.why), lesson_tool(lesson, words)
    others = (message for message in scene.messages if message.text != text)
    return replace(scene, messages=(Message(text, "bad", tool=link), *others))


def _lesson(viewer: Viewer) -> Lesson | None:
    slip = viewer.slip
    if slip is None:
        return None
    if slip.rule:
        return lesson_for_rule(slip.rule, viewer.sitting.agreement.rules)
    return lesson_named(slip.lesson)

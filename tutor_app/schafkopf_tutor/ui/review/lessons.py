"""From a decision that went wrong to its lesson."""

from dataclasses import replace

from schafkopf.coach.review import Decision
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.slips import lesson_on
from schafkopf_tutor.shared.scene import Scene
from schafkopf_tutor.ui.learn.links import lesson_named, lesson_tool


def with_lesson(scene: Scene, decision: Decision | None, words: Wording) -> Scene:
    """The link stands in the verdict: above the table it would push the cards down."""
    if decision is None or decision.is_good:
        return scene
    lesson = lesson_named(lesson_on(decision.assessment, decision.action))
    if lesson is None:
        return scene
    verdict, *others = scene.messages
    return replace(scene, messages=(replace(verdict, tool=lesson_tool(lesson, words)), *others))

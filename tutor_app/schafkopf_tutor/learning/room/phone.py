"""What a pupil's phone shows of a slide: the question, his own answer, and at last the verdict."""

from dataclasses import replace

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.question import clickable
from schafkopf_tutor.learning.room.screen import solved_scene
from schafkopf_tutor.learning.room.slide import Slide
from schafkopf_tutor.shared.scene import Answer, Choice, Face, Message, Row, Scene
from schafkopf_tutor.store.slides import Stage


def phone_scene(slide: Slide, stage: Stage, own: Answer | None, words: Wording) -> Scene:
    scene = _short(solved_scene(slide, words) if stage is Stage.SOLVED else slide.scene(words))
    if stage is Stage.SOLVED:
        verdict = tuple(_verdict(slide, own, words))
        return replace(scene, rows=clickable(scene.rows, ()), messages=verdict)
    if stage is Stage.OPEN and own is None:
        confirm = words("room.send")
        return replace(
            scene, selection=scene.selection and replace(scene.selection, confirm=confirm)
        )
    if own:
        scene = _with_answer(scene, own, is_ordered=slide.asked.shape == "order")
    is_open = stage is Stage.OPEN
    return replace(
        scene,
        rows=clickable(scene.rows, ()),
        choices=tuple(it for it in scene.choices if it.mark),
        selection=None,
        tools=(Choice.of(Tool.AGAIN, words("room.change-answer")),) if is_open else (),
        messages=(
            Message(words("room.answer-is-in" if is_open else "room.voting-is-over"), "plan"),
        ),
    )


def _short(scene: Scene) -> Scene:
    """The earlier tricks go last, so that hand and question are in sight."""
    if scene.felt is None:
        return scene
    earlier = tuple(it for it in scene.rows if it.small and not it.id)
    return replace(scene, rows=tuple(it for it in scene.rows if it not in earlier))


def earlier_rows(slide: Slide, words: Wording) -> tuple[Row, ...]:
    """Those that `phone_scene` leaves out."""
    scene = slide.scene(words)
    return tuple(it for it in scene.rows if it not in _short(scene).rows)


def _with_answer(scene: Scene, own: Answer, is_ordered: bool) -> Scene:
    def marked(face: Face) -> Face:
        if face.card is None or face.card not in own.cards:
            return face
        place = str(own.cards.index(face.card) + 1)
        return replace(face, mark="chosen", note=place if is_ordered else face.note)

    rows = (replace(it, cards=tuple(map(marked, it.cards))) if it.id else it for it in scene.rows)
    choices = (replace(it, mark="chosen") if it.id == own.choice else it for it in scene.choices)
    return replace(scene, rows=tuple(rows), choices=tuple(choices))


def _verdict(slide: Slide, own: Answer | None, words: Wording) -> list[Message]:
    asked = slide.asked
    judgement = asked.judge(own) if own else None
    if own and judgement and judgement.correct:
        lines = map(words.say, asked.explanation_after(own))
        return [Message("\n".join(lines), "good", words("exercise.right"))]
    lines = map(words.say, asked.explanation())
    solution = Message("\n".join(lines), title=words("exercise.solution"))
    if not (own and judgement and judgement.reply):
        return [solution]
    label = asked.choices().get(own.choice or "")
    title = words("room.your-answer", answer=label or own.cards or words("exercise.none"))
    return [Message(words.say(judgement.reply), "bad", title), solution]

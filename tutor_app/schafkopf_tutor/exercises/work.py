"""A learner's work on one question: tries, hints and the end, and the scene that shows them."""

from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import parse_cards, spell
from schafkopf.text.wording import Wording
from schafkopf_tutor.exercises.question import Judgement, Question, clickable
from schafkopf_tutor.scene import Answer, Choice, Face, Message, Row, Scene

HINT, REVEAL, AGAIN = "hint", "reveal", "again"


class Try(BaseModel):
    choice: str | None = None
    cards: str = ""

    @property
    def answer(self) -> Answer:
        return Answer(self.choice, parse_cards(self.cards))


class Work(BaseModel):
    """Saved after every step."""

    model_config = ConfigDict(frozen=True)

    version: int = 1
    question: int
    """Its fingerprint: work on a question that has since been edited is dropped."""
    wrong: tuple[Try, ...] = ()
    hints: int = 0
    solved: bool = False
    revealed: bool = False

    @property
    def is_done(self) -> bool:
        return self.solved or self.revealed

    @property
    def is_flawless(self) -> bool:
        return self.solved and not (self.wrong or self.hints)


class Step(NamedTuple):
    work: Work
    judgement: Judgement | None = None
    """None unless the question itself was answered."""


def start(question: Question) -> Work:
    return Work(question=question.fingerprint)


def step(question: Question, work: Work, answer: Answer) -> Step:
    """`answer` is one that `work_scene` offered."""
    if answer.choice == AGAIN:
        return Step(start(question))
    if work.is_done:
        return Step(work)
    if answer.choice == HINT:
        most = bool(question.nudge) + len(question.hints())
        return Step(work.model_copy(update={"hints": min(work.hints + 1, most)}))
    if answer.choice == REVEAL:
        return Step(work.model_copy(update={"revealed": True}))
    judgement = question.judge(answer)
    if judgement.correct:
        return Step(work.model_copy(update={"solved": True}), judgement)
    tried = Try(choice=answer.choice, cards=spell(answer.cards))
    earlier = (each for each in work.wrong[-20:] if each != tried)
    return Step(work.model_copy(update={"wrong": (*earlier, tried)}), judgement)


def work_scene(question: Question, work: Work, words: Wording) -> Scene:
    if work.is_done:
        scene = question.solved_scene(words)
        title = words("exercise.right" if work.solved else "exercise.solution")
        result = Message(worded_result(question, words), "good" if work.solved else "plain", title)
        return replace(scene, rows=clickable(scene.rows, ()), messages=(result,))
    scene, hints = question.scene(words), list(map(words.say, question.hints()))
    if question.nudge:
        hints.insert(0, question.nudge.worded(words))
    messages = [
        Message(hint, "hint", words("exercise.hint-number", number=number))
        for number, hint in enumerate(hints[: work.hints], start=1)
    ]
    if work.wrong:
        scene = _with_tries(scene, question, [each.answer for each in work.wrong])
        if reply := question.judge(work.wrong[-1].answer).reply:
            messages.insert(0, Message(words.say(reply), "bad", words("exercise.not-yet")))
    tools = []
    if work.hints < len(hints):
        tools.append(Choice(HINT, words("exercise.next-hint" if work.hints else "exercise.hint")))
    if work.hints or work.wrong:
        tools.append(Choice(REVEAL, words("exercise.reveal")))
    return replace(scene, messages=tuple(messages), tools=tuple(tools))


def worded_result(question: Question, words: Wording) -> str:
    return "\n".join(map(words.say, question.explanation()))


def _with_tries(scene: Scene, question: Question, tries: list[Answer]) -> Scene:
    pressed, last = {answer.choice for answer in tries}, tries[-1].cards

    def marked(row: Row) -> Row:
        if question.shape == "order":
            # Lay the cards out as the learner ranked them; this also clears his selection.
            return replace(row, cards=tuple(map(Face, last)))
        tried = {card for answer in tries for card in answer.cards if question.shape == "card"}
        cards = (replace(face, mark="wrong") if face.card in tried else face for face in row.cards)
        return replace(row, cards=tuple(cards))

    choices = (replace(it, mark="wrong") if it.id in pressed else it for it in scene.choices)
    rows = (marked(row) if row.id else row for row in scene.rows)
    return replace(scene, rows=tuple(rows), choices=tuple(choices))

"""A learner's work on one question: tries, hints and the end, and the scene that shows them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import parse_cards, spell
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.question import Judgement, Question, clickable
from schafkopf_tutor.learning.exercises.several import SeveralMoves
from schafkopf_tutor.shared.scene import Answer, Choice, Face, Message, Row, Scene


class Try(BaseModel):
    choice: str | None = None
    cards: str = ""

    @staticmethod
    def of(answer: Answer) -> "Try":
        return Try(choice=answer.choice, cards=spell(answer.cards))

    @property
    def answer(self) -> Answer:
        return Answer(self.choice, parse_cards(self.cards))


class Work(BaseModel):
    """Saved after every step."""

    model_config = ConfigDict(frozen=True)

    version: int = 1
    question: int
    """Its fingerprint: work on a question that has since been edited is dropped."""
    moves: tuple[Try, ...] = ()
    """The right answers so far. Most questions end with the first."""
    wrong: tuple[Try, ...] = ()
    hints: int = 0
    """Like `wrong`, for the latest move only."""
    slips: int = 0
    """Wrong answers and hints at earlier moves."""
    shown: tuple[int, ...] = ()
    """The places in `moves` of those that were made for him."""
    solved: bool = False
    revealed: bool = False

    @property
    def is_done(self) -> bool:
        return self.solved or self.revealed

    @property
    def is_flawless(self) -> bool:
        return self.solved and not (self.wrong or self.hints or self.slips)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(move.answer for move in self.moves)


class Step(NamedTuple):
    work: Work
    judgement: Judgement | None = None
    """None unless the question itself was answered."""


def start(question: Question) -> Work:
    return Work(question=question.fingerprint)


def current(question: Question, work: Work) -> Question:
    """What is to be answered now: `question` itself, unless it has several moves."""
    return question.stage(work.answers) or question


def step(question: Question, work: Work, answer: Answer) -> Step:
    """`answer` is one that `work_scene` offered."""
    if answer.command is Tool.AGAIN:
        return Step(start(question))
    if work.is_done:
        return Step(work)
    asked = current(question, work)
    if answer.command is Tool.HINT:
        most = bool(asked.nudge) + asked.hint_count
        return Step(work.model_copy(update={"hints": min(work.hints + 1, most)}))
    if answer.command is Tool.REVEAL:
        helped = work.model_copy(update={"shown": (*work.shown, len(work.moves))})
        return Step(_moved(question, helped, asked.model_answer))
    judgement = asked.judge(answer)
    if judgement.correct:
        return Step(_moved(question, work, answer), judgement)
    tried = Try.of(answer)
    earlier = (each for each in work.wrong[-20:] if each != tried)
    return Step(work.model_copy(update={"wrong": (*earlier, tried)}), judgement)


def _moved(question: Question, work: Work, answer: Answer) -> Work:
    work = work.model_copy(update={"moves": (*work.moves, Try.of(answer))})
    if question.stage(work.answers) is None:
        return work.model_copy(update={"solved": not work.shown, "revealed": bool(work.shown)})
    slips = work.slips + len(work.wrong) + work.hints
    return work.model_copy(update={"wrong": (), "hints": 0, "slips": slips})


def work_scene(question: Question, work: Work, words: Wording) -> Scene:
    if not isinstance(question, SeveralMoves):
        if not work.is_done:
            return _open_scene(question, work, words)
        scene = question.solved_scene(words)
        result = _result(question, work, words)
        return replace(scene, rows=clickable(scene.rows, ()), messages=(result,))
    if work.is_done:
        scene = question.ending(work.answers, words)
    else:
        scene = _open_scene(current(question, work), work, words)
        scene = question.framed(scene, work.answers, words)
    if work.moves and (work.is_done or not (work.wrong or work.hints)):
        scene = replace(scene, messages=(_last_move(question, work, words), *scene.messages))
    return scene


def lead_in(question: Question, work: Work, words: Wording) -> list[Scene]:
    """What happened since the latest right answer, to be shown once before `work_scene`."""
    if not (isinstance(question, SeveralMoves) and work.moves):
        return []
    messages = (_last_move(question, work, words),)
    return [replace(scene, messages=messages) for scene in question.passage(work.answers, words)]


def _last_move(question: SeveralMoves, work: Work, words: Wording) -> Message:
    is_earned = len(work.moves) - 1 not in work.shown
    title = "ask-guided.was-right" if is_earned else "ask-guided.was-shown"
    return _praise(question.comment(work.answers), is_earned, words(title), words)


def _result(question: Question, work: Work, words: Wording) -> Message:
    lines = question.explanation_after(work.answers[-1]) if work.moves else question.explanation()
    title = "exercise.right" if work.solved else "exercise.solution"
    return _praise(lines, work.solved, words(title), words)


def _praise(lines: Sequence[Statement], is_earned: bool, title: str, words: Wording) -> Message:
    return Message("\n".join(map(words.say, lines)), "good" if is_earned else "plain", title)


def worded_hints(question: Question, words: Wording) -> list[str]:
    """The author's nudge comes first."""
    nudges = [question.nudge.worded(words)] if question.nudge else []
    return [*nudges, *map(words.say, question.hints())]


def _open_scene(question: Question, work: Work, words: Wording) -> Scene:
    scene = question.scene(words)
    hints = worded_hints(question, words) if work.hints else []
    messages = [
        Message(hint, "hint", words("exercise.hint-number", number=number))
        for number, hint in enumerate(hints[: work.hints], start=1)
    ]
    if work.wrong:
        scene = _with_tries(scene, question, [each.answer for each in work.wrong])
        if reply := question.judge(work.wrong[-1].answer).reply:
            messages.insert(0, Message(words.say(reply), "bad", words("exercise.not-yet")))
    tools = []
    if work.hints < bool(question.nudge) + question.hint_count:
        tools.append(
            Choice.of(Tool.HINT, words("exercise.next-hint" if work.hints else "exercise.hint"))
        )
    if work.hints or work.wrong:
        tools.append(Choice.of(Tool.REVEAL, words("exercise.reveal")))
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

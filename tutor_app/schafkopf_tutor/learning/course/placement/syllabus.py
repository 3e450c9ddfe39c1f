"""What the quiz of one track is about, and what a question can tell about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from schafkopf.rules.game import Game
from schafkopf_tutor.learning.course.cell import (
    DrillCell,
    QuestionCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.shared.scene import Answer

USUAL_LENGTH = 15
"""Questions in a further round, and in a quiz unless it takes more to test everything."""
_MOST_DEALS = 300
_BRIDGES = "bridge"
"""The track about habits from the other game. Each of its lessons joins its own game's quiz."""


class Home(NamedTuple):
    """Where a misconception is first met; in a drill, if that lesson has one for it."""

    lesson: Lesson
    cell: QuestionCell | DrillCell


@dataclass(frozen=True, eq=False)
class Syllabus:
    track: str
    lessons: tuple[Lesson, ...]

    @cached_property
    def homes(self) -> Mapping[str, Home]:
        """By the ids of the misconceptions, in the order of the course."""
        found: dict[str, Home] = {}
        for lesson in self.lessons:
            cells: list[QuestionCell | DrillCell] = [*lesson.drills]
            cells += (cell for cell in lesson.cells if isinstance(cell, QuestionCell))
            for cell in cells:
                found |= {id: Home(lesson, cell) for id in cell.traps if id not in found}
        return found

    @cached_property
    def needs(self) -> Mapping[str, frozenset[str]]:
        """For each lesson, what must be tested before it may be skipped.

        That is every misconception that it is aimed at, and each drill's table and game.
        A lesson that is aimed at none cannot be tested.
        """
        return {
            lesson.id: frozenset(_name(lesson, drill) for drill in lesson.drills).union(
                *(cell.traps for cell in lesson.cells)
            )
            for lesson in self.lessons
            if any(cell.traps for cell in lesson.cells)
        }

    @cached_property
    def _drills(self) -> list[tuple[str, DrillCell, list[object]]]:
        return [
            (_name(lesson, drill), drill, [_sort_of(it.game) for it in drill.settings])
            for lesson in self.lessons
            for drill in lesson.drills
        ]

    def probe(self, question: Question) -> "Probe":
        """With what it exposes as its traps, which puts their answers among the choices."""
        ideas = (idea for idea in question.misconceptions() if idea.id in self.homes)
        trapped = {idea.id: answer for idea in ideas if (answer := question.trapped(idea))}
        # A copy, since validating would only try the same traps again.
        question = question.model_copy(update={"traps": tuple(trapped), "nudge": None})
        exposed = (
            id
            for id, answer in trapped.items()
            if _is_offered(question, answer) and _must_fail(question, id)
        )
        game = _sort_of(question.game)
        touched = (
            name
            for name, drill, games in self._drills
            if game in games and (drill.exposes or drill.drill == question.ask)
        )
        return Probe(self, question, frozenset(exposed), frozenset(touched))

    def deal(self, idea: str, rng: Random) -> "Probe | None":
        """A fresh question that exposes `idea`, or else the lesson's own."""
        cell = self.homes[idea].cell
        if isinstance(cell, DrillCell):
            question = deal_question(cell.drill, cell.settings, idea, rng, _MOST_DEALS)
        else:
            dealt = deal_question(cell.question.ask, cell.settings, idea, rng, _MOST_DEALS)
            question = dealt or cell.question
        return self.probe(question) if question and not question.has_several_moves else None


@dataclass(frozen=True)
class Probe:
    syllabus: Syllabus
    question: Question
    exposes: frozenset[str]
    """The misconceptions whose holder is sure to go wrong here, and gets their reply."""
    touches: frozenset[str]
    """The drills at whose table and game it is asked."""
    _believed: dict[str, Answer] = field(default_factory=dict)

    @property
    def tests(self) -> frozenset[str]:
        """What it covers of the syllabus's `needs`."""
        return self.exposes | self.touches

    def believed(self, idea: str) -> Answer:
        """The answer of its holder, even if this kind of question has no reply to it."""
        if idea not in self._believed:
            self._believed[idea] = self.question.answer_by(MISCONCEPTIONS[idea])
        return self._believed[idea]

    def outcome(self, idea: str) -> object:
        """Equal for misconceptions that this question does not tell apart."""
        answer = self.believed(idea)
        is_ordered = self.question.shape == "order"
        return answer.choice, answer.cards if is_ordered else frozenset(answer.cards)


_kept: dict[str, Syllabus] = {}


def syllabus_of(track: str) -> Syllabus:
    """The same object until a teacher changes a lesson, so that what follows from it is kept."""
    lessons = tuple(lesson for lesson in all_lessons() if lesson.track == track)
    bridges = (lesson for lesson in all_lessons() if lesson.track == _BRIDGES != track)
    lessons += tuple(it for it in bridges if lessons and it.table == lessons[0].table)
    if track not in _kept or _kept[track].lessons != lessons:
        _kept[track] = Syllabus(track, lessons)
    return _kept[track]


def _name(lesson: Lesson, drill: DrillCell) -> str:
    return f"{lesson.id}/{drill.id}"


def _sort_of(game: Game) -> object:
    return game.rules, game.contract.kind, game.contract.tout


def _is_offered(question: Question, answer: Answer) -> bool:
    return question.shape != "choice" or answer.choice in question.choices()


def _must_fail(question: Question, idea: str) -> bool:
    """Where any one of several cards will do, he might pick a right one by luck."""
    if question.shape != "card":
        return True
    return set(question.answer_by(MISCONCEPTIONS[idea]).cards).isdisjoint(question.solution.cards)

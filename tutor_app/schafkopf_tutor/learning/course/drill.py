"""A learner's place in a drill."""

from random import Random
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, PlainSerializer, ValidationError

from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.course.cell import (
    DrillCell,
)
from schafkopf_tutor.learning.course.dealer import deal, own_options
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.status import pass_cell
from schafkopf_tutor.learning.exercises.kinds import AnyQuestion
from schafkopf_tutor.store.progress import Progress

SavedQuestion = Annotated[AnyQuestion, PlainSerializer(lambda question: question.written())]
"""The question itself is saved, so that it survives a change to the generators."""


class Drill(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: int = 1
    question: SavedQuestion
    own: dict[str, Any] = {}
    """What the learner's table changed when it was dealt."""
    number: int = 0
    solved: int = 0


def current_drill(progress: Progress, lesson: Lesson, cell: DrillCell, rng: Random) -> Drill:
    try:
        drill = Drill.model_validate(progress.bookmark(_key(lesson, cell)))
    except ValidationError:
        return _deal(progress, lesson, cell, 0, 0, rng)
    own = own_options(lesson, cell, last_choice(progress).rules)
    if drill.question.ask == cell.drill and drill.own == own:
        return drill
    return _deal(progress, lesson, cell, drill.number, drill.solved, rng)


def deal_next(
    progress: Progress, lesson: Lesson, cell: DrillCell, drill: Drill, rng: Random
) -> None:
    _deal(progress, lesson, cell, drill.number + 1, drill.solved, rng)


def count_solved(progress: Progress, lesson: Lesson, cell: DrillCell, drill: Drill) -> None:
    drill = _save(progress, lesson, cell, drill.model_copy(update={"solved": drill.solved + 1}))
    if drill.solved >= cell.rounds:
        pass_cell(progress, lesson, cell)


def _deal(
    progress: Progress, lesson: Lesson, cell: DrillCell, number: int, solved: int, rng: Random
) -> Drill:
    table = last_choice(progress).rules
    question, own = deal(lesson, cell, table, number, rng), own_options(lesson, cell, table)
    drill = Drill(question=question, own=own, number=number, solved=solved)
    return _save(progress, lesson, cell, drill)


def _save(progress: Progress, lesson: Lesson, cell: DrillCell, drill: Drill) -> Drill:
    progress.set_bookmark(_key(lesson, cell), drill.model_dump(mode="json"))
    return drill


def _key(lesson: Lesson, cell: DrillCell) -> str:
    return f"drill/{lesson.id}/{cell.id}"

"""Where a learner stands: in the course, in a lesson and in a drill."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from schafkopf_tutor.course.lesson import Cell, Lesson
from schafkopf_tutor.course.library import shipped_lessons
from schafkopf_tutor.exercises.kinds import AnyQuestion
from schafkopf_tutor.progress.progress import Progress

LESSON_SOURCE = "lesson"
"""Of the attempts made in a lesson."""


class Standing(NamedTuple):
    lesson: Lesson
    passed: frozenset[str]
    """Ids of cells. Running a cell again never takes it out."""
    skipped: bool = False
    """A placement quiz showed that he knows it."""

    @property
    def done(self) -> int:
        return sum(cell.id in self.passed for cell in self.lesson.cells)

    @property
    def current(self) -> Cell | None:
        return next((cell for cell in self.lesson.cells if cell.id not in self.passed), None)

    @property
    def is_finished(self) -> bool:
        return self.current is None

    @property
    def is_behind(self) -> bool:
        return self.skipped or self.is_finished

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        cells, current = self.lesson.cells, self.current
        return cells if current is None else cells[: cells.index(current) + 1]


def standing(progress: Progress, lesson: Lesson) -> Standing:
    return _standing(lesson, progress.bookmark(f"lesson/{lesson.id}") or {})


def standings(progress: Progress) -> dict[str, Standing]:
    """Of all lessons, by id, in the order of the course."""
    saved = progress.bookmarks("lesson/")
    return {it.id: _standing(it, saved.get(it.id, {})) for it in shipped_lessons()}


def pass_cell(progress: Progress, lesson: Lesson, cell: Cell) -> None:
    state = standing(progress, lesson)
    _keep(progress, state._replace(passed=state.passed | {cell.id}))


def skip_lesson(progress: Progress, lesson: Lesson) -> None:
    _keep(progress, standing(progress, lesson)._replace(skipped=True))


def _standing(lesson: Lesson, saved: Mapping[str, Any]) -> Standing:
    return Standing(lesson, frozenset(saved.get("passed", ())), saved.get("skipped", False))


def _keep(progress: Progress, state: Standing) -> None:
    saved = {"version": 1, "passed": sorted(state.passed), "skipped": state.skipped}
    progress.set_bookmark(f"lesson/{state.lesson.id}", saved)


class Drill(BaseModel):
    """The question itself is saved, so that it survives a change to the generators."""

    version: int = 1
    question: AnyQuestion
    number: int = 0
    solved: int = 0


def current_drill(progress: Progress, lesson: Lesson, cell: Cell, rng: Random) -> Drill:
    try:
        drill = Drill.model_validate(progress.bookmark(_drill_key(lesson, cell)))
        if drill.question.ask == cell.drill:
            return drill
    except ValidationError:
        pass
    first = Drill.model_validate({"question": _dealt(cell, 0, rng)})
    return _save(progress, lesson, cell, first)


def deal_next(progress: Progress, lesson: Lesson, cell: Cell, drill: Drill, rng: Random) -> None:
    number = drill.number + 1
    changes = {"question": _dealt(cell, number, rng), "number": number, "solved": drill.solved}
    _save(progress, lesson, cell, Drill.model_validate(changes))


def count_solved(progress: Progress, lesson: Lesson, cell: Cell, drill: Drill) -> None:
    drill = _save(progress, lesson, cell, drill.model_copy(update={"solved": drill.solved + 1}))
    if drill.solved >= cell.rounds:
        pass_cell(progress, lesson, cell)


def _dealt(cell: Cell, number: int, rng: Random) -> dict[str, object]:
    question = cell.deal(number, rng)
    if question is None:
        raise LookupError(f"the drill {cell.id} deals no question; `check` tells why")
    return question.written()


def _save(progress: Progress, lesson: Lesson, cell: Cell, drill: Drill) -> Drill:
    data = {**drill.model_dump(exclude={"question"}), "question": drill.question.written()}
    progress.set_bookmark(_drill_key(lesson, cell), data)
    return drill


def _drill_key(lesson: Lesson, cell: Cell) -> str:
    return f"drill/{lesson.id}/{cell.id}"

"""Where a learner stands: in the course and in a lesson."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from schafkopf_tutor.learning.course.cell import (
    Cell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import Library, library, library_of
from schafkopf_tutor.store.progress import Progress

LESSON_SOURCE = "lesson"
"""Of the attempts made in a lesson."""


class LessonStatus(NamedTuple):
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


def standing(progress: Progress, lesson: Lesson) -> LessonStatus:
    return status_from(lesson, lambda id: progress.bookmark(f"lesson/{id}"), library())


def standings(progress: Progress) -> dict[str, LessonStatus]:
    """Of all lessons, by id, in the order of the course."""
    saved, course = progress.bookmarks("lesson/"), library_of(progress)
    return {id: status_from(lesson, saved.get, course) for id, lesson in course.lessons.items()}


def tracks(progress: Progress) -> dict[str, list[LessonStatus]]:
    found: dict[str, list[LessonStatus]] = {}
    for step in standings(progress).values():
        found.setdefault(step.lesson.track, []).append(step)
    return found


def pass_cell(progress: Progress, lesson: Lesson, cell: Cell) -> None:
    state = standing(progress, lesson)
    _keep(progress, state._replace(passed=state.passed | {cell.id}))


def skip_lesson(progress: Progress, lesson: Lesson) -> None:
    _keep(progress, standing(progress, lesson)._replace(skipped=True))


def status_from(
    lesson: Lesson, saved_under: Callable[[str], Mapping[str, Any] | None], course: Library
) -> LessonStatus:
    """`saved_under` gives a learner's bookmark for a lesson's id."""
    saved = saved_under(lesson.id) or {}
    passed = set(saved.get("passed", ()))
    # A shipped lesson's progress follows it when a teacher's lesson takes its id, and back.
    if other := course.other_id(lesson):
        namesake = course.lessons.get(other)
        theirs = {cell.id for cell in namesake.cells} if namesake else set()
        passed |= set((saved_under(other) or {}).get("passed", ())) - theirs
    return LessonStatus(lesson, frozenset(passed), saved.get("skipped", False))


def _keep(progress: Progress, state: LessonStatus) -> None:
    saved = {"version": 1, "passed": sorted(state.passed), "skipped": state.skipped}
    progress.set_bookmark(f"lesson/{state.lesson.id}", saved)

"""How long lessons take. An estimate from what they hold; nobody was timed."""

from collections.abc import Iterable

from schafkopf_tutor.learning.course.cell import (
    AskCell,
    Cell,
    DrillCell,
    ExploreCell,
    SayCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson

WORDS_A_MINUTE = 200
SECONDS_A_QUESTION = 15
SECONDS_EXPLORING = 30
SECONDS_A_GUIDED_DEAL = 60


def minutes(lessons: Iterable[Lesson]) -> int:
    """To the minute up to a quarter of an hour, and beyond that to the nearest five."""
    exact = sum(_seconds(cell) for lesson in lessons for cell in lesson.cells) / 60
    return 5 * round(exact / 5) if exact > 15 else max(round(exact), 1)


def _seconds(cell: Cell) -> float:
    words = sum(len((text.en or text.de or "").split()) for text in (cell.say, cell.then) if text)
    return 60 * words / WORDS_A_MINUTE + _task_seconds(cell)


def _task_seconds(cell: Cell) -> int:
    match cell:
        case SayCell():
            return 0
        case AskCell():
            return SECONDS_A_GUIDED_DEAL if cell.question.has_several_moves else SECONDS_A_QUESTION
        case ExploreCell():
            return SECONDS_EXPLORING
        case DrillCell():
            return SECONDS_A_QUESTION * cell.rounds

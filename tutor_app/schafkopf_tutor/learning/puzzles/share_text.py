"""A day's result as a few signs, which name no card and no theme."""

from collections.abc import Iterable

from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.puzzles.results import RESULT
from schafkopf_tutor.store.progress import Attempt

RIGHT, WRONG, HINT, SHOWN = "🟩", "🟥", "💡", "👀"
_MOST_SIGNS = 14


def signs(attempts: Iterable[Attempt]) -> str:
    """For the attempts at one puzzle on one occasion, oldest first. Only the first go counts."""
    found, hints = "", 0
    for attempt in attempts:
        if attempt.source == RESULT:
            found += "" if attempt.correct or SHOWN in found else SHOWN
            break
        sign = RIGHT if attempt.correct else SHOWN if attempt.answer == Tool.REVEAL.id else WRONG
        found += HINT * (attempt.hints - hints) + sign
        hints = attempt.hints if sign == WRONG else 0
    return found if len(found) <= _MOST_SIGNS else f"…{found[-_MOST_SIGNS:]}"

"""A day's result as a few signs, which name no card and no theme."""

from collections.abc import Iterable

from schafkopf_tutor.progress.progress import Attempt
from schafkopf_tutor.puzzles.standing import RESULT

RIGHT, WRONG, HINT, SHOWN = "🟩", "🟥", "💡", "👀"
_MOST_SIGNS = 14


def signs(attempts: Iterable[Attempt]) -> str:
    """For the attempts at one puzzle on one occasion, oldest first. Only the first go counts."""
    found, hints = "", 0
    for attempt in attempts:
        if attempt.source == RESULT:
            found += "" if attempt.correct else SHOWN
            break
        found += HINT * (attempt.hints - hints) + (RIGHT if attempt.correct else WRONG)
        hints = 0 if attempt.correct else attempt.hints
    return found if len(found) <= _MOST_SIGNS else f"…{found[-_MOST_SIGNS:]}"

"""Which puzzle an address means. Whatever cannot be understood leads to today's."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from schafkopf_tutor.puzzles.collection import Collection
from schafkopf_tutor.puzzles.scenario import Scenario

PUZZLE, DAY = "p", "day"
"""The query parameters."""

# Chat programs take the punctuation after a link for part of it.
_CLUTTER = " \t\n.,;:!?/)]>\"'"


class Opened(NamedTuple):
    puzzle: Scenario | None
    day: date | None = None
    """Set when it is met as the puzzle of that day."""
    trouble: str | None = None
    """The entry of ``puzzle.yaml`` that says why the link was not followed."""


def follow(query: Mapping[str, str], collection: Collection, today: date) -> Opened:
    todays = Opened(collection.daily(today), today)
    if PUZZLE in query:
        puzzle = collection.puzzles.get(query[PUZZLE].strip(_CLUTTER).lower())
        if puzzle is None:
            return todays._replace(trouble="no-such-puzzle")
        return todays if puzzle is todays.puzzle else Opened(puzzle)
    if DAY in query:
        try:
            day = date.fromisoformat(query[DAY].strip(_CLUTTER))
        except ValueError:
            return todays._replace(trouble="no-such-puzzle")
        if day > today:
            return todays._replace(trouble="not-yet")
        return Opened(collection.daily(day), day)
    return todays

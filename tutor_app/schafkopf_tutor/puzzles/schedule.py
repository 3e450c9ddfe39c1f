"""Which puzzle belongs to which date. It depends on one file alone: no clock, no chance."""

from collections.abc import Container, Iterator
from datetime import date, timedelta
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from schafkopf_tutor.content.faults import clipped
from schafkopf_tutor.content.fields import Id
from schafkopf_tutor.content.files import ContentFile
from schafkopf_tutor.puzzles.faults import unsound

DIFFICULTY_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
WEEK = 7
OPENING_WEEKS = 8
"""Stand-ins and the days before the start come from these, so that appending changes neither."""


def _date(value: Any) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise unsound("bad-date", value=clipped(value)) from None


class Schedule(ContentFile):
    """One game's daily puzzles; its `id` is the game. Days are only ever appended."""

    days: dict[Annotated[date, BeforeValidator(_date)], Id]

    @model_validator(mode="after")
    def _whole_weeks(self) -> Self:
        days = list(self.days)
        for before, day in pairwise(days):
            if day - before != timedelta(days=1):
                raise unsound("schedule-gap", "days", str(day), day=str(day), before=str(before))
        if not days or len(days) % WEEK:
            raise unsound("schedule-weeks", "days", count=len(days))
        return self

    def puzzle_on(self, day: date, available: Container[str]) -> str | None:
        """The id for `day`; a stand-in if the scheduled one is not `available`."""
        return next((id for id in self._candidates(day) if id in available), None)

    def _candidates(self, day: date) -> Iterator[str]:
        ids = list(self.days.values())
        opening = ids[: OPENING_WEEKS * WEEK]
        number = (day - next(iter(self.days))).days
        yield ids[number % len(ids)] if number >= 0 else opening[number % len(opening)]
        # The same weekday is as hard, and the farthest week is the least fresh in mind.
        weeks = len(opening) // WEEK
        for week in range(weeks):
            yield opening[(number + (weeks // 2 + week) * WEEK) % len(opening)]
        yield from ids

"""Which puzzle belongs to which date. It depends on one file alone: no clock, no chance."""

from collections.abc import Container, Iterator, Mapping
from datetime import date, timedelta
from itertools import chain, pairwise
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from schafkopf_tutor.learning.puzzles.difficulty import Difficulty
from schafkopf_tutor.shared.content.faults import clipped, content_error
from schafkopf_tutor.shared.content.fields import Id
from schafkopf_tutor.shared.content.files import ContentFile

DIFFICULTY_BY_WEEKDAY: tuple[Difficulty, ...] = (
    *("easy", "easy"),
    *("medium", "medium", "medium"),
    *("hard", "hard"),
)
WEEK, YEAR = 7, 365
OPENING_WEEKS = 53
"""The days before the start cycle through these, so that appending changes none of them."""


def _date(value: Any) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise content_error("scenario.bad-date", value=clipped(value)) from None


Day = Annotated[date, BeforeValidator(_date)]


class Schedule(ContentFile):
    """One game's daily puzzles; its `id` is the game. Days are only ever appended."""

    spares: dict[Difficulty, tuple[Id, ...]] = {}  # noqa: RUF012 (pydantic copies it)
    """Stand-ins for withdrawn puzzles. They have no day of their own."""
    successors: dict[Id, Id] = {}  # noqa: RUF012
    """For a withdrawn puzzle, the one that takes over its days."""
    days: dict[Day, Id]

    @model_validator(mode="after")
    def _whole_weeks(self) -> Self:
        days = list(self.days)
        for before, day in pairwise(days):
            if day - before != timedelta(days=1):
                raise content_error(
                    "scenario.schedule-gap", "days", str(day), day=str(day), before=str(before)
                )
        if not days or len(days) % WEEK:
            raise content_error("scenario.schedule-weeks", "days", count=len(days))
        return self

    @property
    def used(self) -> set[str]:
        return {*self.days.values(), *self.successors.values(), *chain(*self.spares.values())}

    def line_of(self, id: str) -> list[str]:
        """The puzzle, its successor, and so on."""
        line = [id]
        while (successor := self.successors.get(line[-1])) and successor not in line:
            line.append(successor)
        return line

    def puzzle_on(self, day: date, available: Container[str]) -> str | None:
        """The id for `day`; a stand-in if the scheduled one is not `available`."""
        return next((id for id in self._candidates(day) if id in available), None)

    def renamed(self, new_ids: Mapping[str, str]) -> Self:
        days = {day: new_ids.get(id, id) for day, id in self.days.items()}
        spares = {
            level: tuple(new_ids.get(id, id) for id in ids) for level, ids in self.spares.items()
        }
        pairs = self.successors.items()
        successors = {new_ids.get(old, old): new_ids.get(new, new) for old, new in pairs}
        return self.model_copy(update={"days": days, "spares": spares, "successors": successors})

    def repeats(self) -> Iterator[date]:
        """The days whose puzzle comes again within a year, also when the schedule starts over."""
        days, ids = list(self.days), list(self.days.values())
        again = ids * (1 + (len(ids) >= YEAR))
        return (day for at, day in enumerate(days) if ids[at] in again[at + 1 : at + YEAR])

    def _candidates(self, day: date) -> Iterator[str]:
        ids = list(self.days.values())
        opening = ids[: OPENING_WEEKS * WEEK]
        number = (day - next(iter(self.days))).days
        number %= len(ids if number >= 0 else opening)
        yield from self.line_of(ids[number])
        spares = self.spares.get(DIFFICULTY_BY_WEEKDAY[day.weekday()], ())
        yield from (spares[(number + step) % len(spares)] for step in range(len(spares)))
        # The same weekday is as hard, and the farthest week is the least fresh in mind.
        weeks = len(opening) // WEEK
        for week in range(weeks):
            yield opening[(number + (weeks // 2 + week) * WEEK) % len(opening)]
        yield from ids

"""A study, and the changes that a learner makes to it. Each gives a new one."""

import re
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.learning.studies.cells import CardsCell, Cell
from schafkopf_tutor.store.names import one_line

MOST_CELLS = 40
_SPARE_CELLS = 10
"""Beyond the limit, for what two tabs have changed at once."""
LONGEST_TITLE = 80
_VERSION = 1
_ABSENT = object()

Json = dict[str, Any]


class Study(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    title: Annotated[str, Field(max_length=LONGEST_TITLE)]
    cells: Annotated[tuple[Cell, ...], Field(max_length=MOST_CELLS + _SPARE_CELLS)] = ()

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        if len({cell.id for cell in self.cells}) < len(self.cells):
            raise ValueError("two cells have one id")
        return self

    def to_json(self) -> Json:
        cells = [{"kind": it.kind, **it.model_dump(exclude_defaults=True)} for it in self.cells]
        return {"version": self.version, "title": self.title, "cells": cells}

    @property
    def file_stem(self) -> str:
        return "-".join(re.findall(r"\w+", self.title.lower())) or "study"

    @property
    def first_cards(self) -> CardsCell | None:
        return next((cell for cell in self.cells if isinstance(cell, CardsCell)), None)

    def place_of(self, id: str | None) -> int | None:
        return next((place for place, cell in enumerate(self.cells) if cell.id == id), None)

    def renamed(self, title: str) -> "Study":
        return Study(title=one_line(title)[:LONGEST_TITLE] or self.title, cells=self.cells)

    def with_cells(self, cells: Iterable[Cell]) -> "Study":
        return Study(title=self.title, cells=tuple(cells))

    def added(self, cell: Cell, place: int | None = None, most: int = MOST_CELLS) -> "Study":
        """With `cell` at `place`, or at the end. Raises `RuleError` if the study is full."""
        if len(self.cells) >= most:
            raise RuleError(Statement("study.full", most=MOST_CELLS))
        place = len(self.cells) if place is None else place
        return self.with_cells((*self.cells[:place], cell, *self.cells[place:]))

    def without(self, id: str) -> "Study":
        return self.with_cells(cell for cell in self.cells if cell.id != id)

    def moved(self, id: str, step: int) -> "Study":
        if (place := self.place_of(id)) is None:
            return self
        others = self.without(id)
        return others.added(self.cells[place], max(0, place + step), most=len(self.cells))

    def named(self, cell: Cell, rng: Random) -> Cell:
        """`cell` with an id that is new. It is drawn, so that two tabs never pick the same."""
        ids = iter(lambda: rng.randbytes(3).hex(), None)
        return cell.changed(id=next(id for id in ids if self.place_of(id) is None))


def read_study(data: object) -> Study:
    """Raises `RuleError`."""
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > _VERSION:
        raise RuleError(Statement("study.newer"))
    try:
        return Study.model_validate(data)
    except ValidationError:
        raise RuleError(Statement("study.unreadable")) from None


class Edited(NamedTuple):
    study: Study
    twin: str | None = None
    """The id of the cell that holds the edit, if another tab had changed the same thing."""


def edited(study: Study, before: Cell, after: Cell, rng: Random) -> Edited:
    """`study` as it is stored now, with the change that a tab made to the cell as it saw it."""
    most = MOST_CELLS + _SPARE_CELLS
    if (place := study.place_of(before.id)) is None:
        return Edited(study.added(after, most=most))
    stored = study.cells[place]
    with suppress(_ConflictError, ValidationError):
        merged = stored.changed(**_merged(*(it.model_dump() for it in (before, after, stored))))
        return Edited(study.with_cells(merged if it is stored else it for it in study.cells))
    twin = study.named(after, rng)
    return Edited(study.added(twin, place + 1, most), twin.id)


class _ConflictError(Exception):
    pass


def _merged(base: Any, mine: Any, theirs: Any) -> Any:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    if not all(isinstance(it, dict) for it in (base, mine, theirs)):
        raise _ConflictError
    merged = {
        name: _merged(*(side.get(name, _ABSENT) for side in (base, mine, theirs)))
        for name in {**theirs, **mine}
    }
    return {name: value for name, value in merged.items() if value is not _ABSENT}

"""The schema of a lesson file. ``docs/teachers/lessons.md`` describes it."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from schafkopf_tutor.learning.course.cell import (
    AskCell,
    Cell,
    DrillCell,
    QuestionCell,
)
from schafkopf_tutor.learning.course.subjects import check_teaches
from schafkopf_tutor.learning.course.terms import check_unlinked
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import (
    CardList,
    Ids,
    Name,
    Text,
)
from schafkopf_tutor.shared.content.files import ContentFile

MAX_CELLS = 100


class Lesson(ContentFile, Setting):
    title: Text
    summary: Text
    track: Name = "schafkopf"
    """The id of a shipped track, or the title of a teacher's own."""
    teaches: Ids = ()
    """The engine's rules, by their refusal's id, and the options that it teaches and exercises."""
    cover: CardList = ()
    """A few cards that stand for the lesson in the overview."""
    cells: Annotated[tuple[Cell, ...], Field(min_length=1, max_length=MAX_CELLS)]

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        data = super().arranged(data)
        setting = {key: data[key] for key in Setting.model_fields if key in data}
        # Checked here, or every cell would repeat the fault.
        Setting.model_validate(setting)
        if not isinstance(cells := data.get("cells"), list):
            return data
        cells = [{**setting, **cell} if isinstance(cell, Mapping) else cell for cell in cells]
        return {**data, "cells": cells}

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        ids = [cell.id for cell in self.cells]
        for place, name in enumerate(ids):
            if name in ids[:place]:
                raise invalid("cell-id-taken", "cells", place, "id", name=name)
        return self

    @model_validator(mode="after")
    def _head_is_sound(self) -> Self:
        check_teaches(self.teaches)
        check_unlinked(self.title, "title")
        check_unlinked(self.summary, "summary")
        return self

    @property
    def exercises(self) -> int:
        return sum(isinstance(cell, AskCell) for cell in self.cells)

    @property
    def drills(self) -> tuple[DrillCell, ...]:
        return tuple(cell for cell in self.cells if isinstance(cell, DrillCell))

    @property
    def questions(self) -> tuple[Question, ...]:
        """Those that are written out, to be asked or explored."""
        return tuple(cell.question for cell in self.cells if isinstance(cell, QuestionCell))

"""For a question that is put together from simpler ones."""

from typing import Any, TypeVar

from pydantic import ValidationError

from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.causes import first_cause

Part = TypeVar("Part", bound=Question)


def part_of(whole: Setting, kind: type[Part], **fields: Any) -> Part:
    """A question of `kind` at the same table. Its fault is raised as the whole's own."""
    (ask,) = kind.asks()
    try:
        return kind.model_validate({**whole.setting_fields(), **fields, "ask": ask})
    except ValidationError as error:
        raise first_cause(error) from None

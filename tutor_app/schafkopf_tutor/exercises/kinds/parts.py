"""For a question that is put together from simpler ones."""

from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from schafkopf_tutor.content.faults import ContentError
from schafkopf_tutor.exercises.question import Question
from schafkopf_tutor.exercises.setting import Setting

Part = TypeVar("Part", bound=Question)


def part_of(whole: Setting, kind: type[Part], **fields: Any) -> Part:
    """A question of `kind` at the same table. Its fault is raised as the whole's own."""
    setting = whole.model_dump(include=set(Setting.model_fields), exclude_defaults=True)
    (ask,) = get_args(kind.model_fields["ask"].annotation)
    try:
        return kind.model_validate({**setting, **fields, "ask": ask})
    except ValidationError as error:
        cause = error.errors()[0].get("ctx", {}).get("error")
        raise (cause if isinstance(cause, ContentError) else error) from None

"""The kinds of question, by the value of ``ask``."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from schafkopf_tutor.learning.exercises.discovery import subclasses
from schafkopf_tutor.learning.exercises.question import Question

KINDS: Mapping[str, type[Question]] = {
    name: kind for kind in subclasses(__name__, Question) for name in kind.asks()
}

if TYPE_CHECKING:
    SharedKind = Question
else:
    SharedKind = reduce(or_, KINDS.values())
AnyQuestion = Annotated[SharedKind, Field(discriminator="ask")]
"""For a field of a schema."""

_ADAPTER: TypeAdapter[Question] = TypeAdapter(AnyQuestion, config=ConfigDict(defer_build=True))


def parse_question(data: Mapping[str, Any]) -> Question:
    """Raises pydantic's `ValidationError`."""
    return _ADAPTER.validate_python(data)

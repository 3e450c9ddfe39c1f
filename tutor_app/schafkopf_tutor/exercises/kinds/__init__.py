"""The kinds of question, by the value of ``ask``."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import Field, TypeAdapter

from schafkopf_tutor.exercises.kinds.calling import CallableSows
from schafkopf_tutor.exercises.kinds.order import HighestTrump, Order, TrickWinner, Trumps
from schafkopf_tutor.exercises.kinds.partner import Partner
from schafkopf_tutor.exercises.kinds.play import LegalCards, MayRunAway, PlayCard
from schafkopf_tutor.exercises.kinds.points import Points
from schafkopf_tutor.exercises.kinds.price import Payout, Price
from schafkopf_tutor.exercises.kinds.result import Result
from schafkopf_tutor.exercises.kinds.runners import RunnerCards, RunnerCount
from schafkopf_tutor.exercises.question import Question

SharedKind = (
    Points
    | Trumps
    | Order
    | HighestTrump
    | TrickWinner
    | LegalCards
    | PlayCard
    | MayRunAway
    | CallableSows
    | Partner
    | Result
    | RunnerCards
    | RunnerCount
    | Price
    | Payout
)
AnyQuestion = Annotated[SharedKind, Field(discriminator="ask")]
"""For a field of a schema."""

KINDS: Mapping[str, type[Question]] = {
    get_args(kind.model_fields["ask"].annotation)[0]: kind for kind in get_args(SharedKind)
}
_ADAPTER: TypeAdapter[Question] = TypeAdapter(AnyQuestion)


def parse_question(data: Mapping[str, Any]) -> Question:
    """Raises pydantic's `ValidationError`."""
    return _ADAPTER.validate_python(data)

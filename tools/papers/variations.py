"""Small random changes to a question, for the search in `search`."""

from collections.abc import Sequence
from random import Random
from typing import Any

from schafkopf_tutor.learning.exercises.exploration import swapped
from schafkopf_tutor.learning.exercises.question import Question


def varied(question: Question, relatives: Sequence[Question], rng: Random) -> dict[str, Any]:
    """With a card swapped, a knob turned, or some fields of a relative. It may be invalid."""
    written, chance = question.written() | {"traps": ()}, rng.random()
    if question.held and chance < 0.6:
        old, new = rng.choice(question.held), rng.choice(question.table.deck)
        return written | swapped(question, old, new)
    if chance < 0.7 and (knobs := list(question.variations().values())):
        return written | rng.choice(knobs)[1]
    donor = rng.choice(relatives).written()
    names = (name for name in type(question).model_fields if name != "traps")
    return written | {name: donor.get(name) for name in names if rng.random() < 0.3}

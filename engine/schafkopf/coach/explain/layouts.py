"""The likely layout in which a card goes wrong, for reading and for drawing."""

from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Counterexample
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import Group
from schafkopf.rules.tricks import Trick


class Holding(NamedTuple):
    seat: int
    cards: Cards
    void: Group | None


class Layout(NamedTuple):
    other: Card
    """The card that goes wrong."""
    example: Counterexample
    holdings: tuple[Holding, ...]
    """What matters about the hidden cards."""
    chance: float
    """Of all `holdings` at once."""
    trick: Trick
    """The one that makes the difference."""
    caption: Statement

"""Everything about a deal in progress, the hidden cards included."""

from dataclasses import dataclass
from typing import Any, Self

from schafkopf.cards import Card, Cards
from schafkopf.rules.setup import Setup
from schafkopf.rules.table import Table


@dataclass(frozen=True, kw_only=True)
class State(Table):
    setup: Setup
    hands: tuple[Cards | None, ...]
    """The cards still held, in the order dealt; None for a hand that is not known."""
    opening_hands: tuple[Cards | None, ...]
    """The hands as they are at the first lead, an under card included; until then, `hands`."""
    partner: int | None = None
    """The declarer's partner; None if there is none, or if the known cards do not tell."""
    bury: Cards = ()
    under: Card | None = None
    offered: Card | None = None
    returned: Card | None = None
    still_to_ask: tuple[int, ...] = ()
    """Who may say Kontra after the player to move."""

    @property
    def declarers(self) -> tuple[int, ...]:
        return tuple(seat for seat in (self.declarer, self.partner) if seat is not None)

    @property
    def declarers_cards(self) -> Cards:
        """What the declaring side holds at the first lead, as far as it is known."""
        return tuple(card for seat in self.declarers for card in self.opening_hands[seat] or ())

    def changed(self, **changes: Any) -> Self:
        # Several times faster than `dataclasses.replace`, and this runs for every card.
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy

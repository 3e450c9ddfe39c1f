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
    bury: Cards = ()
    under: Card | None = None
    still_to_ask: tuple[int, ...] = ()
    """Who may say Kontra after the player to move."""

    @property
    def partner(self) -> int | None:
        """The declarer's partner; None if there is none, or if the known cards do not tell."""
        card = self.partner_card
        if card is None:
            return None
        holders = [seat for seat, hand in enumerate(self.setup.hands) if hand and card in hand]
        shown = (*holders, self.player_of(card), *self.kontras[1::2])
        return next((seat for seat in shown if seat not in (None, self.declarer)), None)

    @property
    def declarers(self) -> tuple[int, ...]:
        return tuple(seat for seat in (self.declarer, self.partner) if seat is not None)

    def changed(self, **changes: Any) -> Self:
        # Several times faster than `dataclasses.replace`, and this runs for every card.
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy

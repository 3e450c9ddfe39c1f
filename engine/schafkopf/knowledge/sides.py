"""Who is on which side, as far as a seat can be certain."""

from typing import NamedTuple

from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.rules.view import View


class Sides(NamedTuple):
    """Seats in neither set are in doubt. Without a declarer, both are empty."""

    declarers: frozenset[int] = frozenset()
    defenders: frozenset[int] = frozenset()
    partner: int | None = None
    """The declarer's partner, if there certainly is one and it is certain who."""

    def friends(self, seat: int) -> frozenset[int]:
        """The others who are certainly on `seat`'s side."""
        own = (side for side in (self.declarers, self.defenders) if seat in side)
        return next(own, frozenset()) - {seat}

    def foes(self, seat: int) -> frozenset[int]:
        """Those who are certainly against `seat`."""
        if seat in self.declarers:
            return self.defenders
        return self.declarers if seat in self.defenders else frozenset()


def sides(view: View, whereabouts: Whereabouts | None = None) -> Sides:
    """What `view` proves about the sides. Pass its `whereabouts` if they are at hand."""
    declarer = view.declarer
    if declarer is None:
        return Sides()
    if view.contract is None:
        return Sides(frozenset({declarer}))
    others = frozenset(range(view.rules.seats)) - {declarer}
    holders = _holders(view, whereabouts)
    partner = min(holders) if len(holders) == 1 and holders <= others else None
    declarers = {declarer} if partner is None else {declarer, partner}
    return Sides(frozenset(declarers), others - holders, partner)


def _holders(view: View, whereabouts: Whereabouts | None) -> set[int]:
    """The places where the partner's card may be, or was before it fell."""
    if view.shown_partner is not None:
        return {view.shown_partner}
    card = view.partner_card
    if card is None or card in view.bury:
        return {ASIDE}
    if card in view.hand:
        return {view.seat}
    if (player := view.player_of(card)) is not None:
        return {player}
    return set((whereabouts or Whereabouts(view)).places(card))

"""Solving a deal as if its last trick had gone otherwise, even as it never could have."""

from collections.abc import Mapping
from typing import NamedTuple

from schafkopf.cards import Card, count_points
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import Turn, legal_cards
from schafkopf.search.rollouts import position_of
from schafkopf.search.solver import points_after
from schafkopf.search.translation import encode


class Supposed(NamedTuple):
    """A finished trick, taken apart into what can be changed alone."""

    cards: Mapping[int, Card]
    """By seat."""
    taker: int
    """Who gets its points."""
    leader: int
    """Who leads next."""


def points_if(deal: Deal, supposed: Supposed) -> int:
    """What the declarers end with. `deal` stands between two tricks, and has two sides."""
    assert deal.game is not None
    code, position, real = encode(deal.game), position_of(deal)[0], deal.tricks[-1]
    for seat, card, _ in real.plays:
        position["hands"][seat] ^= code.mask([card]) ^ code.mask([supposed.cards[seat]])
    position["won"][real.winner] ^= code.mask(real.cards)
    position["points"][real.winner] -= real.points
    position["won"][supposed.taker] |= code.mask(supposed.cards.values())
    position["points"][supposed.taker] += count_points(supposed.cards.values())
    position["turn"] = position["holder"] = leader = supposed.leader
    hand = code.cards(position["hands"][leader])
    leads = legal_cards(Turn(deal.game, hand, None, leader == deal.declarer, deal.called_suit_led))
    values = points_after(code, position, leads)
    return max(values) if leader in deal.declarers else min(values)

"""A ten or an ace thrown on a trick that is certainly the opponents', with a cheap card at hand."""

from collections.abc import Iterator
from typing import NamedTuple

from schafkopf.cards import Card
from schafkopf.maxims.card_worth import makes_void
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Seat, Statement


class Gift(NamedTuple):
    card: Card
    cheap: Card
    """What could be given instead."""
    is_plain: bool
    """`cheap` is a blank of the same suit, so the hand keeps its shape and only grows stronger."""
    lost: Statement
    """That the trick is the opponents' either way."""

    @property
    def reason(self) -> Statement:
        name = "dearer" if self.cheap.points else "blank"
        cards = {"card": self.card, "cheap": self.cheap}
        points = {"points": self.card.points, "few": self.cheap.points}
        return Statement(f"gift.{name}", lost=self.lost, **cards, **points)


def gifts_of(spot: Spot, card: Card) -> Iterator[Gift]:
    """With each card that could be given instead, the plainest first."""
    if card.points < FAT or card not in spot.cards or not is_lost(spot, card):
        return
    assert spot.best is not None
    lost = Statement("gift.lost", who=Seat(spot.trick.winner), best=spot.best)
    lower = (it for it in reversed(spot.suit_of(card)) if spot.order.beats(card, it))
    for cheap in lower:
        if cheap in spot.cards and cheap.points <= KING_POINTS:
            yield Gift(card, cheap, not cheap.points, lost)
    if not makes_void(spot, card):
        for cheap in reversed(spot.side_cards):
            if cheap not in spot.suit_of(card) and _is_idle(spot, cheap) and is_lost(spot, cheap):
                yield Gift(card, cheap, False, lost)


def is_lost(spot: Spot, card: Card) -> bool:
    """Whether the points of this trick certainly go to the opponents after `card`."""
    contract, trick = spot.game.contract, spot.after(card)
    if contract.is_by_tricks or spot.best is None:
        return False
    return trick.winner in spot.sides.foes(spot.view.seat) and spot.tracker.is_safe(trick)


def _is_idle(spot: Spot, card: Card) -> bool:
    """A blank that is not the only guard of a card that counts."""
    top, *lower = spot.suit_of(card)
    is_guard = lower == [card] and top.points >= KING_POINTS and not spot.tracker.is_highest(top)
    return not card.points and not is_guard

"""Card play in a Ramsch or a leaster, where each plays for himself and points are bad."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, first_that_applies, play
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.contracts import Kind

_CHEAP_TRICK = 14
"""Points that a leaster's one needed trick may cost, counting `_LATER_CARD` for each to come."""
_LATER_CARD = 4
_LAST_CHANCES = 3


def duck(spot: Spot) -> Advice:
    return first_that_applies(_MAXIMS, spot) or _cannot_duck(spot)


def _height(spot: Spot, card: Card) -> float:
    """From 0 to 1: the share of its group, in the other hands, that `card` beats."""
    out = spot.tracker.out(spot.order.group(card))
    return 1 - len(spot.tracker.higher_out(card)) / len(out) if out else 1.0


def _burden(spot: Spot, card: Card) -> float:
    """The points that the card may cost if it stays in the hand."""
    is_trump = spot.order.is_trump(card)
    return card.points + _height(spot, card) * (14 if is_trump else 6) - len(spot.suit_of(card)) / 2


def take_the_needed_trick(spot: Spot) -> Advice | None:
    view = spot.view
    is_needed = spot.game.contract.kind is Kind.LEASTER and view.rules.leaster_needs_trick
    if not is_needed or view.tricks_won(view.seat) or not spot.takers:
        return None
    card = min(spot.takers, key=lambda card: (card.points >= FAT, spot.order.place(card)))
    if not spot.later:
        card = min(spot.takers, key=lambda card: (card.points >= FAT, -_height(spot, card)))
    cost = spot.after(card).points + _LATER_CARD * len(spot.later)
    if cost > _CHEAP_TRICK and len(view.hand) > _LAST_CHANCES:
        return None
    if spot.later and _height(spot, card) < 0.5:
        return None
    maxim = "leaster-cheap-trick" if cost <= _CHEAP_TRICK else "leaster-last-chance"
    return play(card, maxim, points=spot.after(card).points)


def lead_to_lose(spot: Spot) -> Advice | None:
    if spot.trick.plays:
        return None

    def risk(card: Card) -> float:
        return _height(spot, card) * 12 + card.points / 2 + len(spot.suit_of(card)) / 2

    card = min(spot.cards, key=risk)
    if higher := spot.tracker.higher_out(card):
        return play(card, "lead-to-lose", count=len(higher))
    return play(card, "least-to-lose")


def unload(spot: Spot) -> Advice | None:
    if not spot.losers or spot.best is None:
        return None
    card = max(spot.losers, key=lambda card: _burden(spot, card))
    if card.points >= FAT:
        return play(card, "unload-points", best=spot.best, points=card.points)
    return play(card, "duck", best=spot.best)


def _cannot_duck(spot: Spot) -> Advice:
    assert spot.best is not None
    lean = [card for card in spot.cards if card.points < FAT] or spot.cards
    if any(spot.tracker.threats(spot.after(lean[-1]), seat) for seat in spot.later):
        return play(lean[-1], "hope-to-be-overtaken", best=spot.best)
    return play(lean[0], "take-and-unload", best=spot.best)


_MAXIMS = (take_the_needed_trick, lead_to_lose, unload)

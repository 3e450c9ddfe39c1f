"""Card play in a Ramsch or a leaster, where each plays for himself and points are bad."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, first_that_applies, play
from schafkopf.maxims.clauses import so_far
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot

# All in card points.
_CHEAP_TRICK = 18
"""What a leaster's one needed trick may cost, counting `_LATER_CARD` for each card to come."""
_LATER_CARD = 4
_TOP_TRUMP_BURDEN = 20
_TOP_SIDE_CARD_BURDEN = 6
_TOP_LEAD_RISK = 12
_LEAD_POINTS = 0.25
_PER_CARD_OF_SUIT = 0.5

_LAST_CHANCES = 3
"""With this many cards left, the needed trick is taken at any price."""


def duck(spot: Spot) -> Advice:
    return first_that_applies(_MAXIMS, spot) or _cannot_duck(spot)


def _height(spot: Spot, card: Card) -> float:
    """From 0 to 1: the share of its group, in the other hands, that `card` beats."""
    out = spot.tracker.out(spot.order.group(card))
    return 1 - len(spot.tracker.higher_out(card)) / len(out) if out else 1.0


def _burden(spot: Spot, card: Card) -> float:
    """The points that the card may cost if it stays in the hand."""
    top = _TOP_TRUMP_BURDEN if spot.order.is_trump(card) else _TOP_SIDE_CARD_BURDEN
    return card.points + top * _height(spot, card) - _PER_CARD_OF_SUIT * len(spot.suit_of(card))


def take_the_needed_trick(spot: Spot) -> Advice | None:
    if not (spot.needs_a_trick and spot.takers):
        return None
    card = min(spot.takers, key=lambda card: (card.points >= FAT, spot.order.place(card)))
    if not spot.trick.plays and card not in spot.trumps:
        return None
    if spot.after(card).points + _LATER_CARD * len(spot.later) <= _CHEAP_TRICK:
        return play(card, "leaster-cheap-trick", so_far=so_far(spot))
    return play(card, "leaster-last-chance") if len(spot.view.hand) <= _LAST_CHANCES else None


def lead_to_lose(spot: Spot) -> Advice | None:
    if spot.trick.plays:
        return None

    def risk(card: Card) -> float:
        length = _PER_CARD_OF_SUIT * len(spot.suit_of(card))
        return _TOP_LEAD_RISK * _height(spot, card) + _LEAD_POINTS * card.points + length

    card = min(spot.cards, key=risk)
    if higher := spot.tracker.higher_out(card):
        return play(card, "lead-to-lose", higher=higher[-1])
    return play(card, "least-to-lose")


def unload(spot: Spot) -> Advice | None:
    if not spot.losers or spot.best is None:
        return None
    card = max(spot.losers, key=lambda card: _burden(spot, card))
    others = [other for other in spot.losers if other != card]
    if others and spot.needs_a_trick and card in spot.trumps[:1] and card.points < FAT:
        spare = max(others, key=lambda card: _burden(spot, card))
        return play(spare, "leaster-keep-a-winner", kept=card, best=spot.best)
    if card.points >= FAT:
        return play(card, "unload-points", best=spot.best, points=card.points)
    return play(card, "duck" if others else "duck-with-only-loser", best=spot.best)


def _cannot_duck(spot: Spot) -> Advice:
    assert spot.best is not None
    lean = [card for card in spot.cards if card.points < FAT] or spot.cards
    if any(spot.tracker.threats(spot.after(lean[-1]), seat) for seat in spot.later):
        return play(lean[-1], "hope-to-be-overtaken", best=spot.best)
    return play(lean[0], "take-and-unload", best=spot.best)


_MAXIMS = (take_the_needed_trick, lead_to_lose, unload)

"""Card play in a Tout, where only tricks count and one is enough for the defenders."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, play
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Seat
from schafkopf.rules.order import TRUMP


def play_tout(spot: Spot) -> Advice:
    assert spot.view.declarer is not None
    if any(trick.winner != spot.view.declarer for trick in spot.view.tricks):
        return play(spot.lowest(spot.cards), "already-decided")
    return _take_every_trick(spot) if spot.is_declarer else _break_it(spot, spot.view.declarer)


def _take_every_trick(spot: Spot) -> Advice:
    if not spot.trick.plays:
        if spot.trumps:
            return play(spot.trumps[0], "tout-trumps-first")
        card = min(spot.cards, key=lambda card: len(spot.tracker.higher_out(card)))
        return play(card, "tout-best-side-card")
    if sure := [card for card in spot.takers if spot.is_ours(card)]:
        return play(spot.lowest(sure), "tout-take-safely")
    if spot.takers:
        return play(spot.takers[0], "tout-take-high")
    return play(spot.lowest(spot.cards), "tout-cannot-take")


def _break_it(spot: Spot, declarer: int) -> Advice:
    who = Seat(declarer)
    if not spot.trick.plays:
        card = max(spot.side_cards or spot.cards, key=lambda card: len(spot.suit_of(card)))
        return play(card, "tout-lead-long", who=who)
    if spot.takers and (declarer in spot.later or spot.trick.winner == declarer):
        if declarer not in spot.later:
            return play(spot.takers[0], "tout-break", who=who)
        if spot.trick.led is not TRUMP:
            return play(spot.takers[0], "tout-force-high", who=who)
    return play(min(spot.cards, key=lambda card: _stopping_power(spot, card)), "tout-keep-stoppers")


def _stopping_power(spot: Spot, card: Card) -> tuple[bool, bool, int, int]:
    """Only the best card of a suit, and as many guards as there are cards above it, can win."""
    suit, declarer = spot.suit_of(card), spot.view.declarer
    assert declarer is not None
    above = len(spot.tracker.higher_out(suit[0]))
    matters = not spot.tracker.is_void(declarer, spot.order.group(card))
    is_needed = matters and suit.index(card) <= above < len(suit)
    return (card in spot.trumps, is_needed, -above * matters, -spot.order.place(card))

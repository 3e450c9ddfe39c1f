"""Card play in a Bettel: the declarer ducks, and the defenders try to leave him a trick."""

from collections.abc import Sequence

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, play
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Seat


def play_bettel(spot: Spot) -> Advice:
    declarer = spot.view.declarer
    assert declarer is not None
    if spot.view.tricks_won(declarer):
        return play(spot.lowest(spot.cards), "already-decided")
    return _duck(spot) if spot.is_declarer else _undercut(spot, declarer)


def _lower_out(spot: Spot, card: Card) -> int:
    return len(spot.tracker.out(card.suit)) - len(spot.tracker.higher_out(card))


def _lowest_lead(spot: Spot, cards: Sequence[Card]) -> Card:
    return min(reversed(cards), key=lambda card: (_lower_out(spot, card), len(spot.suit_of(card))))


def _danger(spot: Spot, card: Card) -> tuple[int, int]:
    """How many lower cards the others have, beyond those that the player's own can answer."""
    suit = spot.suit_of(card)
    return (_lower_out(spot, card) - len(suit[suit.index(card) + 1 :]), -len(suit))


def _is_discard(spot: Spot) -> bool:
    return spot.cards[0].suit is not spot.trick.led


def _duck(spot: Spot) -> Advice:
    if spot.best is None:
        beatable = [card for card in spot.cards if spot.tracker.higher_out(card)] or spot.cards
        return play(_lowest_lead(spot, beatable), "bettel-lead-low")
    if _is_discard(spot):
        return play(max(spot.cards, key=lambda card: _danger(spot, card)), "bettel-shed-danger")
    if spot.losers:
        return play(spot.losers[0], "bettel-duck", best=spot.best)
    return play(spot.cards[-1], "bettel-cannot-duck", best=spot.best)


def _undercut(spot: Spot, declarer: int) -> Advice:
    who, tracker = Seat(declarer), spot.tracker
    if spot.best is None:
        live = [card for card in spot.cards if not tracker.is_void(declarer, card.suit)]
        card = _lowest_lead(spot, live or spot.cards)
        return play(card, "bettel-lead-under" if live else "bettel-pass-the-lead", who=who)
    if _is_discard(spot):
        return play(max(spot.cards, key=lambda card: _danger(spot, card)), "bettel-keep-low-cards")
    if spot.trick.winner == declarer and spot.losers:
        return play(spot.losers[0], "bettel-leave-him-the-trick", who=who, best=spot.best)
    if declarer in spot.later and not tracker.is_void(declarer, spot.best.suit):
        return play(spot.losers[0] if spot.losers else spot.cards[-1], "bettel-stay-low", who=who)
    return play(spot.cards[0], "bettel-unload", who=who)

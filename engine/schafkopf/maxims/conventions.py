"""The habits of card play that the course teaches, and on which a partner counts.

A rule of thumb picks one card. A convention only says which cards keep to it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.leads import FEW_TRUMPS, defender_may_trump, run_away
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Action, Phase, Play
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View

_OPENING_TRICKS = 3
"""Later, counting the cards says more about a lead than any habit."""


class Convention(NamedTuple):
    name: str
    actions: frozenset[Action]
    """The moves that keep it. There is always another legal move, which breaks it."""


def card_conventions(view: View) -> tuple[Convention, ...]:
    """Those that bear on the seat's next card. Each allows more cards than the one before."""
    legal, contract = view.legal_cards(), view.contract
    if view.phase is not Phase.PLAYING or len(legal) < 2 or contract is None:
        return ()
    if contract.is_by_tricks or not contract.has_sides:
        return ()
    spot, found = Spot(view, legal), list[Convention]()
    habits = _FOLLOWING if view.trick.plays else _DECLARING if spot.is_declaring else _DEFENDING
    for name, cards_for in habits.items():
        actions: frozenset[Action] = frozenset(map(Play, cards_for(spot)))
        if 0 < len(actions) < len(legal) and (not found or actions > found[-1].actions):
            found.append(Convention(name, actions))
    return tuple(found)


def _is_opening(spot: Spot) -> bool:
    return len(spot.view.tricks) < _OPENING_TRICKS


def _has_few_trumps(spot: Spot) -> bool:
    return len(spot.order.trumps) <= FEW_TRUMPS


def _called_suit(spot: Spot) -> Cards:
    """The seat's cards of the called side suit, until that has been led."""
    called = spot.open_call
    if called is None or spot.order.is_trump(called):
        return ()
    return tuple(card for card in spot.side_cards if card.suit is called.suit)


def _escapes(spot: Spot) -> Cards:
    """The cards with which the partner can run away."""
    if not run_away(spot):
        return ()
    return tuple(card for card in _called_suit(spot) if card != spot.open_call)


def _lead_trump(spot: Spot) -> Iterable[Card]:
    is_due = spot.trumps and spot.rival_trumps and _is_opening(spot) and not _has_few_trumps(spot)
    return (*spot.trumps, *_escapes(spot)) if is_due else ()


def _spare_the_called_suit(spot: Spot) -> Iterable[Card]:
    if not (spot.rival_trumps and _called_suit(spot) and _is_opening(spot)):
        return ()
    return {*spot.cards} - {*_called_suit(spot)} | {*_escapes(spot)}


def _seek(spot: Spot) -> Iterable[Card]:
    suit = _called_suit(spot)
    is_due = suit and _is_opening(spot) and defender_may_trump(spot, suit[0], spot.later)
    return suit if is_due else ()


def _side_aces(spot: Spot) -> Cards:
    return tuple(card for card in spot.side_cards if card.points > FAT)


def _ace_against_few_trumps(spot: Spot) -> Iterable[Card]:
    return _side_aces(spot) if _has_few_trumps(spot) and not spot.view.tricks else ()


def _suit_by_declarers_seat(spot: Spot) -> Iterable[Card]:
    """Against a Solo: the long suit if he plays next, a short one if he plays last, or an ace."""
    view, lengths = spot.view, {card: len(spot.suit_of(card)) for card in spot.side_cards}
    if view.tricks or view.rules.has_picking or not spot.is_single_game or _has_few_trumps(spot):
        return ()
    if not lengths or view.declarer not in (spot.later[0], spot.later[-1]):
        return ()
    wanted = (max if view.declarer == spot.later[0] else min)(lengths.values())
    return (*(card for card, length in lengths.items() if length == wanted), *_side_aces(spot))


def _lead_a_side_suit(spot: Spot) -> Iterable[Card]:
    return spot.side_cards if spot.rival_trumps and _is_opening(spot) else ()


def _trump_the_called_card(spot: Spot) -> Iterable[Card]:
    called, best = spot.open_call, spot.best
    if called is None or spot.is_declaring or spot.trick.led is not spot.game.called_group:
        return ()
    if spot.trick.led is TRUMP or (best and spot.order.is_trump(best)):
        return ()
    return spot.trumps


def _smear(spot: Spot) -> Iterable[Card]:
    """Unless each ten and ace is the highest of its suit, and may take a trick of its own."""
    fat = [card for card in spot.losers if card.points >= FAT and spot.is_ours(card)]
    if all(spot.tracker.is_highest(card) for card in fat):
        return ()
    return (card for card in spot.cards if card.points >= FAT and spot.is_ours(card))


def _give_no_points(spot: Spot) -> Iterable[Card]:
    foes = spot.sides.foes(spot.view.seat)
    if spot.takers or spot.trick.winner not in foes:
        return ()
    if not spot.tracker.is_safe(spot.after(spot.cards[0])):
        return ()
    has_blank = any(not card.points for card in spot.cards)
    return (card for card in spot.cards if card.points < FAT) if has_blank else ()


_DECLARING = {"lead-trump": _lead_trump, "spare-the-called-suit": _spare_the_called_suit}
_DEFENDING = {
    "seek": _seek,
    "ace-against-few-trumps": _ace_against_few_trumps,
    "suit-by-declarers-seat": _suit_by_declarers_seat,
    "lead-a-side-suit": _lead_a_side_suit,
}
_FOLLOWING = {
    "trump-the-called-card": _trump_the_called_card,
    "smear": _smear,
    "give-no-points": _give_no_points,
}
NAMES = (*_DECLARING, *_DEFENDING, *_FOLLOWING)

"""Why a move that the learner remembers cannot have been made, although he sees only one hand."""

from itertools import combinations

from schafkopf.cards import Card
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.records.completion import completions
from schafkopf.rules.actions import Action, GiveBack, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.rules.view import View

_RETOLD = (
    Rule.CALLED_CARD_NOT_DISCARDED,
    Rule.CALLED_CARD_IS_OWN,
    "did-not-follow",
    "kontra-not-allowed",
    "under-out-of-place",
)
"""The engine says these to the player himself, or about a record."""


def objection(deal: Deal, seat: int, action: Action) -> Statement | None:
    """For the player to move. `seat` is the learner's."""
    mover, refusal = deal.to_move, deal.refusal(action)
    if mover is None or mover == seat:
        return refusal
    who, view = Seat(mover), deal.view(seat)
    card = action.card if isinstance(action, Play | GiveBack) else None
    if card and (elsewhere := _elsewhere(view, card)):
        return elsewhere
    if card and card in deal.blitz and deal.declarer not in (None, mover):
        return _say("blitzed", who=Seat(deal.declarer or 0), card=card)
    if refusal and refusal.id == Rule.NOT_IN_HAND and (deal.is_muss or deal.offerer is not None):
        if card:
            return _say("cannot-hold", who=who, card=card)
        return _say("call-does-not-fit", who=who)
    if refusal:
        facts = {**refusal.facts, "who": who}
        return _say(refusal.id, **facts) if refusal.id in _RETOLD else refusal
    if card and isinstance(action, Play) and mover not in Whereabouts(view).places(card):
        return _say("cannot-hold", who=who, card=card)
    after = deal.apply(action)
    return _dead_end(deal, after, seat, who) if after.game else None


def objection_to_taking(view: View, card: Card) -> Statement | None:
    """Why `card` cannot be the one that the learner got in a Hochzeit."""
    if trumps_in(view.rules, (card,)):
        return _elsewhere(view, card)
    return _say("took-no-trump", card=card)


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"recall.{name}", **facts)


def _elsewhere(view: View, card: Card) -> Statement | None:
    if (player := view.player_of(card)) is not None:
        return _say("played", who=Seat(player), card=card)
    if card in view.bury:
        return _say("buried", card=card)
    return _say("yours", card=card) if card in view.hand else None


def _dead_end(before: Deal, after: Deal, seat: int, who: Seat) -> Statement | None:
    """What the cards that are still out would make of it."""
    where, game, caller = Whereabouts(after.view(seat)), after.game, after.declarer
    if game and game.called and (suit := game.called_group) and caller is not None:
        called = game.called
        if where.caller_has_suit and where.possible[caller].isdisjoint(game.order.members(suit)):
            return _say("caller-has-suit", who=Seat(caller), called=called, suit=suit)
        is_sought = before.trick.led is suit and not before.called_suit_led
        if is_sought and called in where.unseen and not where.places(called):
            return _say("called-must-fall", who=who, called=called, suit=suit)
    if _has_room(where) and _can_be_completed(after):
        return None
    return _say("does-not-fit" if before.game else "call-does-not-fit", who=who)


def _has_room(where: Whereabouts) -> bool:
    """Whether every set of places can be filled from the cards that it may hold (Hall)."""
    places = list(where.sizes)
    groups = (group for size in range(len(places)) for group in combinations(places, size + 1))
    return all(
        len(set().union(*(where.possible[it] for it in group)))
        >= sum(where.sizes[it] for it in group)
        for group in groups
    )


def _can_be_completed(deal: Deal) -> bool:
    try:
        completions(deal)
    except RuleError:
        return False
    return True

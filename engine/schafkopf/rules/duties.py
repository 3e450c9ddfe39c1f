"""The one judge of card play. A duty returns the rule that forbids a card, or nothing."""

from collections.abc import Callable
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.rules.contracts import Duty
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.refusals import Rule

RUNNING_AWAY_LENGTH = 4


class Turn(NamedTuple):
    """All that matters for which cards a player may play."""

    game: Game
    hand: Cards
    led: Group | None = None
    """None when the player leads."""
    is_declarer: bool = False
    called_suit_led: bool = False
    """In an earlier trick. That ends every duty but following suit."""
    under: Card | None = None
    """The player's own under card."""


def follow_suit(turn: Turn, card: Card) -> Statement | None:
    order, led = turn.game.order, turn.led
    if led is None or order.group(card) is led:
        return None
    if card == turn.under and led is turn.game.called_group:
        return None
    followers = order.sort(c for c in order.select(turn.hand, led) if c != turn.under)
    if not followers:
        return None
    if led is TRUMP:
        return Rule.FOLLOW_TRUMP.refuse(card=card, followers=followers)
    rule = Rule.TRUMP_IS_NOT_ITS_SUIT if card.suit is led else Rule.FOLLOW_SUIT
    return rule.refuse(card=card, led=led, followers=followers)


def called_card_duty(turn: Turn, card: Card) -> Statement | None:
    game = turn.game
    called, group = game.called, game.called_group
    if called is None or group is None or called not in turn.hand:
        return None
    if card == called:
        if _is_early_discard(turn):
            return Rule.CALLED_CARD_NOT_DISCARDED.refuse(called=called, suit=group)
        return None
    length = len(game.order.select(turn.hand, group))
    is_long = length >= RUNNING_AWAY_LENGTH
    if turn.led is group and not (is_long and game.rules.withhold_sow):
        instead = Statement("refusal.play-called", called=called)
        if game.rules.withhold_sow:
            instead = Statement("refusal.too-short-to-withhold", called=called, count=length)
        return Rule.CALLED_CARD_MUST_FALL.refuse(called=called, suit=group, instead=instead)
    if turn.led is None and game.order.group(card) is group:
        if not game.rules.may_run_away:
            return Rule.CALLED_CARD_LEADS.refuse(card=card, called=called, suit=group)
        if not is_long:
            return Rule.RUNNING_AWAY_NEEDS_FOUR.refuse(
                card=card, called=called, suit=group, count=length
            )
    return None


def kept_ace_duty(turn: Turn, card: Card) -> Statement | None:
    ace, called = turn.game.kept_ace, turn.game.called
    if ace is None or called is None or ace not in turn.hand:
        return None
    if card == ace:
        if _is_early_discard(turn):
            return Rule.KEPT_ACE_NOT_DISCARDED.refuse(ace=ace, called=called, suit=ace.suit)
    elif (turn.led or turn.game.order.group(card)) is ace.suit:
        return Rule.KEPT_ACE_MUST_FALL.refuse(ace=ace, called=called, suit=ace.suit)
    return None


def hold_card_duty(turn: Turn, card: Card) -> Statement | None:
    game, group = turn.game, turn.game.called_group
    if not (turn.is_declarer and game.has_hold_card and group and _is_early_discard(turn)):
        return None
    if game.order.select(turn.hand, group) == (card,):
        return Rule.HOLD_CARD_NOT_DISCARDED.refuse(card=card, suit=group)
    return None


def under_duty(turn: Turn, card: Card) -> Statement | None:
    under, group = turn.under, turn.game.called_group
    if under is None or group is None:
        return None
    if card == under:
        if _is_early_discard(turn):
            return Rule.UNDER_NOT_DISCARDED.refuse(under=under, suit=group)
    elif turn.led is group:
        return Rule.UNDER_MUST_FALL.refuse(under=under, suit=group)
    return None


def _is_early_discard(turn: Turn) -> bool:
    """Another suit than the called one was led, and it is not the last trick."""
    return turn.led is not None and turn.led is not turn.game.called_group and len(turn.hand) > 1


_CHECKS: dict[Duty, Callable[[Turn, Card], Statement | None]] = {
    Duty.UNDER: under_duty,
    Duty.CALLED_CARD: called_card_duty,
    Duty.KEPT_ACE: kept_ace_duty,
    Duty.HOLD_CARD: hold_card_duty,
}


def _duty_refusal(turn: Turn, card: Card) -> Statement | None:
    for duty in turn.game.contract.definition.duties:
        if refusal := _CHECKS[duty](turn, card):
            return refusal
    return None


def card_refusal(turn: Turn, card: Card) -> Statement | None:
    """The rule that forbids playing `card`, or None if it may be played."""
    if card not in turn.hand:
        return Rule.NOT_IN_HAND.refuse(card=card)
    if turn.called_suit_led or turn.game.called is None:
        return follow_suit(turn, card)
    # When both apply, name the duty that tells the player which card to take instead.
    if turn.led is turn.game.called_group or card == turn.under:
        return _duty_refusal(turn, card) or follow_suit(turn, card)
    return follow_suit(turn, card) or _duty_refusal(turn, card)


def legal_cards(turn: Turn) -> Cards:
    return tuple([card for card in turn.hand if card_refusal(turn, card) is None])

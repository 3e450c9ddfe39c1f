"""Judging a player whose hand is not known, by what the table has seen of it."""

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Action, Announce, Bury, GiveBack, LayUnder, Offer, Pick, Play
from schafkopf.rules.calls import bury_size_refusal, refuse_call
from schafkopf.rules.exchange import give_back_refusal, offer_refusal, trumps_in
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.muss import shown_cards
from schafkopf.rules.refusals import Rule
from schafkopf.rules.state import State
from schafkopf.rules.view import open_refusal


def refusal(state: State, action: Action) -> Statement | None:
    if objection := open_refusal(state, action):
        return objection
    seat = state.to_move
    if seat is None:
        return Rule.NOT_NOW.refuse()
    match action:
        case Announce(contract) if state.is_muss:
            return _not_held(state, seat, shown_cards(state.rules, contract.called))
        case Announce(contract) if contract.called and contract.called in state.setup.blind:
            return refuse_call(Rule.CALLED_CARD_IS_OWN, contract.called)
        case Pick(queens) if _not_held(state, seat, queens):
            return Rule.BLITZ_NEEDS_THE_QUEENS.refuse(queens=queens)
        case Bury(cards) if cards:
            return bury_size_refusal(state.rules, cards) or _not_held(state, seat, cards)
        case LayUnder(Card() as card):
            return _not_held(state, seat, (card,))
        case Offer(Card() as card):
            return _not_held(state, seat, (card,)) or offer_refusal(state.rules, (card,), card)
        case GiveBack(Card() as card):
            return _not_held(state, seat, (card,)) or give_back_refusal(state.rules, (card,), card)
        case GiveBack(None) if state.offerer is not None and state.hands[state.offerer]:
            return Statement("problem.missing-field", name="returned")
        case Play(card) if state.game:
            return _play_refusal(state, state.game, seat, card)
    return None


def _not_held(state: State, seat: int, cards: Cards) -> Statement | None:
    elsewhere = {*state.played, *state.bury, *(c for hand in state.hands for c in hand or ())}
    if seat != state.declarer:
        elsewhere.update(state.setup.blind, state.blitz, [state.under] if state.under else [])
        if state.is_muss and state.game:
            elsewhere.update(shown_cards(state.rules, state.game.called))
    holder = state.declarer if state.is_offer_taken else state.offerer
    for known, owner in ((state.offered, holder), (state.returned, state.offerer)):
        if known and owner != seat:
            elsewhere.add(known)
    for card in cards:
        if card not in state.rules.deck or card in elsewhere:
            return Rule.NOT_IN_HAND.refuse(card=card)
        if seat == state.declarer and state.game and card == state.game.called:
            return refuse_call(Rule.CALLED_CARD_IS_OWN, card)
    return None


def _play_refusal(state: State, game: Game, seat: int, card: Card | None) -> Statement | None:
    led, called, suit = state.trick.led, game.called, game.called_group
    is_last_trick = len(state.tricks) == state.rules.hand_size - 1
    may_go = led in (None, suit) or is_last_trick
    holds_under = state.went_under and seat == state.declarer and not state.called_suit_led
    if card is None or (holds_under and card == state.under):
        return None if holds_under and may_go else Statement("problem.under-out-of-place")
    if holds_under and (led is suit or is_last_trick):
        return Statement("problem.under-out-of-place")
    if objection := _not_held(state, seat, (card,)):
        return objection
    if called and suit and card == called and not state.called_suit_led and not may_go:
        return Rule.CALLED_CARD_NOT_DISCARDED.refuse(called=called, suit=suit)
    if seat == state.offerer and trumps_in(state.rules, (card,)):
        laid_before = (
            laid.card for trick in state.tricks for laid in trick.plays if laid.seat == seat
        )
        has_none = state.is_offer_taken or trumps_in(state.rules, tuple(filter(None, laid_before)))
        if has_none or state.offered not in (None, card):
            return Statement("problem.offerer-had-one-trump", who=Seat(seat), card=card)
    if card == game.contract.partner_card and seat in state.kontras[::2]:
        return Statement("problem.kontra-not-allowed", who=Seat(seat))
    group = game.order.group(card)
    for trick in state.tricks:
        own = next(laid for laid in trick.plays if laid.seat == seat)
        followed = own.under or not own.card or game.order.group(own.card) is group
        if trick.led is group and not followed:
            return Statement("problem.did-not-follow", card=card, suit=group)
    return None

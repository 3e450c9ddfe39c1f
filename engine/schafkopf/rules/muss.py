"""The Muss: when all pass, the holder of the Eichel Ober must announce a game.

A call for a sow is an ordinary Sauspiel, so nobody can tell whether the caller holds its suit.
"""

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.rules import calls
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import MUSS, Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import usual_game
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import AllPass, Rules

MUSS_CARD = Card(Suit.EICHEL, Rank.OBER)
CALLED_RANKS = (Rank.ACE, Rank.TEN, Rank.KING)
"""A rank may be called only by a hand with all three side cards of each rank before it."""


def faces_muss(rules: Rules, hand: Cards) -> bool:
    """Whether `hand` has to play if all pass."""
    return rules.all_pass is AllPass.MUSS and MUSS_CARD in hand


def side_cards(rules: Rules, rank: Rank) -> Cards:
    return tuple(Card(suit, rank) for suit in usual_game(rules).order.side_suits)


def calling(rules: Rules, card: Card) -> Contract:
    return rules.calling(card) if card.rank is Rank.ACE else Contract(MUSS.kind, card=card)


def as_announced(rules: Rules, contract: Contract) -> Contract:
    """People also write ``muss-GA``, which is announced as the Sauspiel that calls this sow."""
    is_call = contract.definition.is_forced
    return calling(rules, contract.card) if is_call and contract.card else contract


def lower_calls(rules: Rules) -> tuple[Announce, ...]:
    """The calls that only a Muss knows, whatever the hand."""
    # A short hand has no room for the Ober, three sows and three tens.
    ranks = CALLED_RANKS[1:] if rules.hand_size > len(_shown_by(rules, Rank.KING)) else (Rank.TEN,)
    return tuple(Announce(calling(rules, c)) for rank in ranks for c in side_cards(rules, rank))


def callable_cards(rules: Rules, hand: Cards) -> Cards:
    """Never none: whoever must play can always find a partner."""
    suits = {card.suit for card in hand if not usual_game(rules).order.is_trump(card)}
    lacking = ([c for c in side_cards(rules, rank) if c not in hand] for rank in CALLED_RANKS)
    highest = next(filter(None, lacking))
    return tuple([card for card in highest if card.suit in suits] or highest)


def shown_cards(rules: Rules, called: Card | None) -> Cards:
    """What the declarer of a Muss is known to have been dealt."""
    return (MUSS_CARD, *(_shown_by(rules, called.rank) if called else ()))


def _shown_by(rules: Rules, rank: Rank) -> Cards:
    higher = CALLED_RANKS[: CALLED_RANKS.index(rank)]
    return tuple(card for each in higher for card in side_cards(rules, each))


def table_refusal(rules: Rules, call: Announce) -> Statement | None:
    """What forbids an announcement in a Muss whatever the hand."""
    contract = call.contract
    if not contract.definition.is_forced or contract.called is None:
        return calls.table_refusal(rules, call)
    if usual_game(rules).order.is_trump(contract.called):
        return calls.refuse_call(Rule.CALLED_CARD_IS_TRUMP, contract.called)
    if contract.called.rank is Rank.ACE:
        return Rule.GAME_NOT_PLAYED.refuse(game=contract)
    return None if call in lower_calls(rules) else _too_low(contract.called)


def never_allowed(rules: Rules, call: Announce) -> Statement | None:
    """What forbids an announcement in every deal at this table, a Muss included."""
    judge = table_refusal if rules.all_pass is AllPass.MUSS else calls.table_refusal
    return judge(rules, call)


def call_refusal(rules: Rules, hand: Cards, call: Announce) -> Statement | None:
    """The rule that forbids announcing `call` with `hand` in a Muss, or None."""
    called = call.contract.called
    if called is None:
        return calls.call_refusal(rules, hand, call)
    allowed = callable_cards(rules, hand)
    refusal = table_refusal(rules, call)
    if refusal is None and called not in allowed:
        if called in hand:
            refusal = calls.refuse_call(Rule.CALLED_CARD_IS_OWN, called)
        elif called.rank is Rank.ACE:
            refusal = calls.refuse_call(Rule.CALL_NEEDS_THE_SUIT, called, suit=called.suit)
        else:
            refusal = _too_low(called)
    if refusal is None or "instead" not in refusal.facts:
        return refusal
    instead = Statement("refusal.call-one-of", cards=allowed)
    return Statement(refusal.key, **{**refusal.facts, "instead": instead})


def _too_low(called: Card) -> Statement:
    return calls.refuse_call(Rule.MUSS_CALL_TOO_LOW, called)

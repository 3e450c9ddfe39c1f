"""The two cards of a Hochzeit: who may offer a trump, who may take it, and what he gives back."""

from schafkopf.cards import Card, Cards
from schafkopf.rules.contracts import Level
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import usual_game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import Rules


def trumps_in(rules: Rules, cards: Cards) -> Cards:
    """The trumps of a Sauspiel, whatever is played in the end."""
    order = usual_game(rules).order
    return order.select(order.sort(cards), TRUMP)


def may_offer(rules: Rules, hand: Cards) -> bool:
    return len(trumps_in(rules, hand)) == 1


def offer_refusal(rules: Rules, hand: Cards, card: Card) -> Statement | None:
    if card not in hand:
        return Rule.NOT_IN_HAND.refuse(card=card)
    trumps = trumps_in(rules, hand)
    if trumps == (card,):
        return None
    why = Statement("refusal.offer-trump-count", count=len(trumps))
    if card not in trumps:
        why = Statement("refusal.offer-no-trump", card=card)
    return Rule.OFFER_NEEDS_ONE_TRUMP.refuse(why=why)


def take_refusal(rules: Rules, hand: Cards) -> Statement | None:
    has_only_trumps = len(trumps_in(rules, hand)) == len(hand)
    return Rule.TAKE_NEEDS_A_SIDE_CARD.refuse() if has_only_trumps else None


def give_back_refusal(rules: Rules, hand: Cards, card: Card) -> Statement | None:
    if card not in hand:
        return Rule.NOT_IN_HAND.refuse(card=card)
    return Rule.GIVE_BACK_NO_TRUMP.refuse(card=card) if trumps_in(rules, (card,)) else None


def not_biddable(rules: Rules, level: Level) -> Statement:
    """Why a game that has no rank at this table cannot be bid or announced."""
    is_offered = level.definition.is_offered and level.kind in rules.games
    return (Rule.GAME_MUST_BE_OFFERED if is_offered else Rule.GAME_NOT_PLAYED).refuse(game=level)

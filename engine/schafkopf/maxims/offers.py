"""The Hochzeit: offering a lone trump, taking it, and the card to give back."""

from typing import Any

from schafkopf.cards import Card, Cards
from schafkopf.maxims.advice import Advice, do
from schafkopf.maxims.hands import WITH_PARTNER, Holding
from schafkopf.maxims.prospects import rate, rate_contracts
from schafkopf.rules.actions import GiveBack, Offer, Pass, Take
from schafkopf.rules.exchange import may_offer
from schafkopf.rules.facts import Seat
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.view import View

EXCHANGE_BRINGS = 1.25
"""The strength that an unknown trump and a shorter side suit add to a hand."""
_EACH_CARD_OF_THE_SUIT, _EACH_POINT = 0.02, 0.001


def offer_or_pass(view: View, single_games: bool) -> Advice:
    if not may_offer(view.rules, view.hand):
        return do(Pass(), "nothing-to-offer")
    best = rate_contracts(view.rules, view.hand, view.seat)[0]
    if single_games and best.is_worth:
        return do(Pass(), "play-rather-than-offer", game=best.contract)
    card = Holding(view.order, view.hand).trumps[0]
    return do(Offer(card), "offer", card=card)


def take_margin(rules: Rules, hand: Cards, seat: int) -> float:
    """By how much a hand, as it is dealt, is stronger than taking the offered trump needs."""
    assert rules.offered_contract is not None
    return rate(rules, hand, rules.offered_contract, seat).margin + EXCHANGE_BRINGS


def take_or_pass(view: View) -> Advice:
    holding = Holding(view.order, view.hand)
    assert view.offerer is not None
    if view.refusal(Take()):
        return do(Pass(), "nothing-to-give-back")
    who = Seat(view.offerer)
    if take_margin(view.rules, view.hand, view.seat) >= 0:
        return do(Take(), "take", who=who, hand=holding.describe(with_voids=False))
    return do(Pass(), "do-not-take", who=who, trumps=holding.describe_trumps())


def spare_bonus(card: Card, length: Any) -> Any:
    """Among equals, the fattest card of the shortest suit goes. `length` may be an array."""
    return _EACH_POINT * card.points - _EACH_CARD_OF_THE_SUIT * length


def give_back(view: View) -> Advice:
    holding = Holding(view.order, view.hand)

    def worth(card: Card) -> float:
        kept = Holding(view.order, tuple(other for other in view.hand if other != card))
        return float(kept.strength(WITH_PARTNER) + spare_bonus(card, len(holding.suits[card.suit])))

    card = max((card for cards in holding.suits.values() for card in cards), key=worth)
    if len(holding.suits[card.suit]) == 1:
        return do(GiveBack(card), "give-back-for-a-void", card=card, suit=card.suit)
    name = "give-back-a-loser" if card in holding.losers else "give-back-a-spare-card"
    return do(GiveBack(card), name, card=card)

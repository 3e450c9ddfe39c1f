"""Wrong ideas of which sow may be called, and of who the partner is."""

from schafkopf.cards import Card, Cards, Suit
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.view import View
from schafkopf_tutor.learning.exercises.rule_model import SOWS, Case, Facts, Misconception


class _WrongCall(Misconception):
    topic = "call"


class HerzSowCanBeCalled(_WrongCall):
    id = "herz-sow-can-be-called"

    def may_call(self, rules: Rules, hand: Cards, sow: Card) -> bool:
        if sow.suit is Suit.HERZ:
            return sow not in hand and any(card.suit is Suit.HERZ for card in hand)
        return super().may_call(rules, hand, sow)


class TrumpCountsForTheCall(_WrongCall):
    id = "trump-counts-for-the-call"

    def may_call(self, rules: Rules, hand: Cards, sow: Card) -> bool:
        has_suit = any(card.suit is sow.suit for card in hand)
        return has_suit and sow.suit is not Suit.HERZ and sow not in hand

    def evidence(self, case: Case) -> Facts | None:
        sow = case.cards[0]
        found = case.first(lambda card: card.suit is sow.suit and card not in SOWS)
        return found and {**found, "sow": sow, "suit": sow.suit}


class CallWithoutTheSuit(_WrongCall):
    id = "call-without-the-suit"

    def may_call(self, rules: Rules, hand: Cards, sow: Card) -> bool:
        return sow.suit is not Suit.HERZ and sow not in hand

    def evidence(self, case: Case) -> Facts | None:
        return {"sow": case.cards[0], "suit": case.cards[0].suit}


class OwnSowCanBeCalled(_WrongCall):
    id = "own-sow-can-be-called"

    def may_call(self, rules: Rules, hand: Cards, sow: Card) -> bool:
        return (sow in hand and sow.suit is not Suit.HERZ) or super().may_call(rules, hand, sow)


class _WrongPartner(Misconception):
    topic = "partner"


class PartnerSitsOpposite(_WrongPartner):
    id = "partner-sits-opposite"

    def partner(self, view: View) -> int | None:
        half, is_odd = divmod(view.rules.seats, 2)
        return super().partner(view) if is_odd else ((view.declarer or 0) + half) % (2 * half)


class SeekerIsThePartner(_WrongPartner):
    id = "seeker-is-the-partner"

    def partner(self, view: View) -> int | None:
        for trick in view.all_tricks:
            if view.game and trick.led is view.game.called_group and trick.leader != view.declarer:
                return trick.leader
        return super().partner(view)


class OnlyTheSowShowsThePartner(_WrongPartner):
    id = "only-the-sow-shows-the-partner"

    def partner(self, view: View) -> int | None:
        called = view.game.called if view.game else None
        return view.seat if called in view.hand else view.player_of(called)

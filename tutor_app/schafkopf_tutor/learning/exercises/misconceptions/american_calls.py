"""Wrong ideas of Sheepshead's call, of cracking, and of who is paid what."""

from dataclasses import replace

from schafkopf.cards import Cards, Rank
from schafkopf.rules.actions import Announce
from schafkopf.rules.bill import Line
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.exercises.misconceptions.american import AmericanMisconception
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, with_rules


class _WrongCall(AmericanMisconception):
    topic = "picker-call"


class CallAnyMissingAce(_WrongCall):
    id = "call-any-missing-ace"

    def picker_may_call(self, rules: Rules, hand: Cards, call: Announce) -> bool:
        card = call.contract.called
        if card and card.rank is Rank.ACE and not usual_game(rules).order.is_trump(card):
            return card not in hand
        return super().picker_may_call(rules, hand, call)

    def evidence(self, case: Case) -> Facts | None:
        return {} if "lacking" in case.facts else None


class NoAceMeansAlone(_WrongCall):
    id = "no-ace-means-alone"

    def picker_may_call(self, rules: Rules, hand: Cards, call: Announce) -> bool:
        card = call.contract.called
        is_lower = card and card.rank is not Rank.ACE and not usual_game(rules).order.is_trump(card)
        return not (call.under or is_lower) and super().picker_may_call(rules, hand, call)


class _WrongShare(AmericanMisconception):
    topic = "share"


class PartnersShareEqually(_WrongShare):
    id = "partners-share-equally"

    def picker_shares(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        if len(side) == 1:
            return super().picker_shares(value, seats, side)
        return tuple(value if seat in side else -value for seat in range(seats))


class NoPointsIsANoTricker(_WrongShare):
    id = "no-points-is-a-no-tricker"

    def picker_price(self, game: Game, points: int, tricks: int) -> tuple[Line, ...]:
        believed = with_rules(game, schwarz="no-points") if game.rules.schwarz else game
        return super().picker_price(believed, points, tricks)


class LosingCostsSingle(_WrongShare):
    id = "losing-costs-single"

    def picker_price(self, game: Game, points: int, tricks: int) -> tuple[Line, ...]:
        believed = with_rules(game, double_on_the_bump=False)
        return super().picker_price(believed, points, tricks)


class _WrongLeaster(AmericanMisconception):
    topic = "leaster"


class NoTrickWinsTheLeaster(_WrongLeaster):
    id = "no-trick-wins-the-leaster"

    def leaster_winner(self, deal: Deal) -> int | None:
        rules = replace(deal.rules, leaster_needs_trick=False)
        return super().leaster_winner(deal.changed(rules=rules))


class BlindStaysOut(_WrongLeaster):
    id = "blind-stays-out"

    def leaster_winner(self, deal: Deal) -> int | None:
        seats = range(deal.rules.seats)
        rivals = [s for s in seats if deal.tricks_won(s) or not deal.rules.leaster_needs_trick]
        fewest = min(deal.points[seat] for seat in rivals)
        best, *tied = (seat for seat in rivals if deal.points[seat] == fewest)
        return None if tied else best


class AnyOpponentMayCrack(AmericanMisconception):
    id = "any-opponent-may-crack"
    topic = "crack"

    def may_crack(self, deal: Deal, seat: int) -> bool:
        return super().may_crack(deal, seat) if deal.kontras else seat not in deal.declarers

"""Wrong ideas of what doubles what, of the Tout, and of who pays in a Ramsch or to the pot."""

from dataclasses import replace
from math import prod

from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.bill import Bill, Line, doublings, share_out, total
from schafkopf.rules.contracts import Contract, Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.results import Runners, Verdict
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, Misconception


class _WrongPayment(Misconception):
    section = "misconception-talk"


class _WrongPrice(_WrongPayment):
    topic = "price"


class OnlyTheBaseIsDoubled(_WrongPrice):
    id = "only-the-base-is-doubled"

    def with_doublings(self, lines: tuple[Line, ...], calls: tuple[Line, ...]) -> tuple[Line, ...]:
        return (lines[0], *sorted((*lines[1:], *calls), key=lambda line: line.times == 1))


class DoublesAddUp(_WrongPrice):
    id = "doubles-add-up"

    def with_doublings(self, lines: tuple[Line, ...], calls: tuple[Line, ...]) -> tuple[Line, ...]:
        return (*lines, *(Line(call.what, add=total(lines)) for call in calls))

    def deal_bill(self, deal: Deal) -> Bill:
        bill = super().deal_bill(deal)
        plain = super().deal_bill(deal.changed(doubles=(), kontras=(), doubler=False, pot=0))
        count = len(doublings(deal.doubles, deal.kontras, deal.doubler))
        missed = 2**count - (1 + count)
        pairs = zip(bill.payout, plain.payout, strict=True)
        return replace(bill, payout=tuple(paid - missed * once for paid, once in pairs))


class KontraNeeds61(_WrongPrice):
    id = "kontra-needs-61"

    def verdict_after(self, kontras: int, game: Game, points: int, tricks: int | None) -> Verdict:
        return self.verdict(game, points + (kontras % 2 and 2 * points == TOTAL_POINTS), tricks)


class ToutPaysSchwarz(_WrongPrice):
    id = "tout-pays-schwarz"

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        is_swept = game.contract.tout and result.won
        return super().price(game, Verdict(True, True, True) if is_swept else result, run)


class EachLoserPaysBoth(_WrongPayment):
    id = "each-loser-pays-both"
    topic = "payout"

    def payout(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        return super().payout(value * len(side), seats, side)

    def evidence(self, case: Case) -> Facts | None:
        return {} if case.game.rules.ladder else None


class PointsWinATout(_WrongPayment):
    id = "points-win-a-tout"
    topic = "result"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        is_swept = game.contract.tout and points == TOTAL_POINTS
        return super().verdict(game, points, game.rules.hand_size if is_swept else tricks)


class EmptyTrickSparesBettel(_WrongPayment):
    id = "empty-trick-spares-bettel"
    topic = "result"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        is_spared = game.contract.goal is Goal.NO_TRICK and points == 0
        return super().verdict(game, points, 0 if is_spared else tricks)


class _WrongDealBill(_WrongPayment):
    topic = "deal"

    def deal_bill(self, deal: Deal) -> Bill:
        bill = super().deal_bill(deal)
        applies = deal.contract is not None and self.is_about(deal.contract)
        return self.believed(deal, bill) if applies else bill

    def is_about(self, contract: Contract) -> bool:
        raise NotImplementedError

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        raise NotImplementedError


class _WrongRamsch(_WrongDealBill):
    def is_about(self, contract: Contract) -> bool:
        return contract.goal is Goal.NOT_MOST_POINTS

    def lost_by(self, loser: int, deal: Deal, bill: Bill) -> Bill:
        seats = deal.rules.seats
        winners = tuple(seat for seat in range(seats) if seat != loser)
        return replace(bill, payout=share_out(-bill.value, seats, (loser,)), winners=winners)


class DurchmarschLoses(_WrongRamsch):
    id = "durchmarsch-loses"

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        return self.lost_by(bill.winners[0], deal, bill) if len(bill.winners) == 1 else bill


class MostTricksLoseRamsch(_WrongRamsch):
    id = "most-tricks-lose-ramsch"

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        counts = [len(deal.tricks_won(seat)) for seat in range(deal.rules.seats)]
        is_clear = counts.count(max(counts)) == 1 and len(bill.winners) > 1
        return self.lost_by(counts.index(max(counts)), deal, bill) if is_clear else bill


class JungfrauChangesNothing(_WrongRamsch):
    id = "jungfrau-changes-nothing"

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        times = prod(line.times for line in bill.lines if line.what.id == "jungfrau")
        return replace(bill, payout=tuple(amount // times for amount in bill.payout))


class _WrongPot(_WrongDealBill):
    def is_about(self, contract: Contract) -> bool:
        return contract.definition.price.plays_for_pot


class DoublesMultiplyThePot(_WrongPot):
    id = "doubles-multiply-the-pot"

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        return deal.changed(pot=deal.pot * prod(line.times for line in bill.lines)).bill or bill


class LosersLeaveThePot(_WrongPot):
    id = "losers-leave-the-pot"

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        return bill if deal.declarer in bill.winners else deal.changed(pot=0).bill or bill


class SingleGameTakesThePot(_WrongDealBill):
    id = "single-game-takes-the-pot"

    def is_about(self, contract: Contract) -> bool:
        return not contract.definition.price.plays_for_pot

    def believed(self, deal: Deal, bill: Bill) -> Bill:
        takers = set(bill.declarers) & set(bill.winners)
        payout = (paid + deal.pot * (seat in takers) for seat, paid in enumerate(bill.payout))
        return replace(bill, payout=tuple(payout))

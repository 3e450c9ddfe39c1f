"""A bid or a Kontra that was too thin. What follows from it is no bad luck."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.grades import STARTS_AT, Grade
from schafkopf.coach.review.decision import Decision
from schafkopf.rules.actions import Announce, Pass, Phase, Pick
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View

Assessor = Callable[[View], Assessment]
_BIDDING = (Phase.AUCTION, Phase.TAKING, Phase.ANNOUNCING)


class LooseCall(NamedTuple):
    is_kontra: bool
    win: float
    """The chance of winning, as the seat could judge it then."""
    is_graded: bool = True
    """False for a bid that the record leaves out, so that no move bears its cost."""

    def verdict(self, has_won: bool) -> tuple[Statement, ...]:
        call = Statement(f"loose.{'kontra' if self.is_kontra else 'bid'}")
        key = "loose.won" if has_won else "loose.lost"
        said = Statement(key, call=call, chance=round(100 * self.win))
        return (said,) if self.is_graded else (said, Statement("loose.ungraded"))


def loose_call(deal: Deal, turns: Iterable[Decision]) -> LooseCall | None:
    """The first bid or Kontra that is graded a fault, expects to lose, and took effect."""
    for turn in turns:
        view, choice = turn.view, turn.assessment[turn.action]
        is_bid = view.phase in _BIDDING and view.seat == deal.declarer
        if view.phase is Phase.ANNOUNCING and (view.is_muss or view.rules.has_picking):
            continue  # The seat has to name some game.
        is_call = turn.action != Pass() and (is_bid or view.phase is Phase.KONTRA)
        if is_call and not turn.is_good and choice.payout < 0:
            return LooseCall(view.phase is Phase.KONTRA, choice.win)
    return None


def unrecorded_bid(deal: Deal, seat: int, assessor: Assessor) -> LooseCall | None:
    """For the declarer of a deal without its auction: whether his game clearly expects to lose."""
    if deal.setup.assignment is None or seat != deal.declarer or deal.is_muss or not deal.moves:
        return None
    found = _pick(deal, seat, assessor) if deal.rules.has_picking else _game(deal, seat, assessor)
    return LooseCall(is_kontra=False, win=found.win, is_graded=False) if found else None


def _game(deal: Deal, seat: int, assessor: Assessor) -> Choice | None:
    """Nobody can tell which other games were still open, but a pass always was."""
    if not isinstance(deal.actions[0], Announce):
        return None
    assessment = assessor(Deal.start(deal.setup).view(seat))
    choice = assessment[deal.actions[0]]
    return choice if choice.payout < -STARTS_AT[Grade.INACCURACY] * assessment.stake else None


def _pick(deal: Deal, seat: int, assessor: Assessor) -> Choice | None:
    """All before the picker have passed, so his position is known."""
    start = Deal.start(replace(deal.setup, assignment=None))
    picking = Decision(assessor(start.apply_all([Pass()] * seat).view(seat)), Pick())
    choice = picking.assessment[Pick()]
    return choice if not picking.is_good and choice.payout < 0 else None

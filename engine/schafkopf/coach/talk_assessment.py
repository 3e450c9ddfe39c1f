"""What the coach finds out about a decision before the first card."""

from dataclasses import dataclass
from typing import NamedTuple

from schafkopf.coach.assessment import Assessment
from schafkopf.rules.actions import Action
from schafkopf.rules.contracts import Contract

WORTH_A_THOUGHT = 0.25
"""A game that is won more seldom is tried in few deals, so its figures are rough."""


class Prospect(NamedTuple):
    """A game that the hand could play. The figures assume that the seat gets it."""

    contract: Contract
    win: float
    payout: float


@dataclass(frozen=True, kw_only=True)
class TalkAssessment(Assessment):
    aim: Action
    """The coach's move or, for a bid, the announcement that it has in mind."""
    usual_aim: Action
    """The same of the rules of thumb."""
    broken: str | None
    """The name of the convention that `aim` leaves."""
    prospects: tuple[Prospect, ...]
    """The best paying first. Empty unless the seat is bidding for a game, or naming it."""
    unsound: frozenset[Action]
    """The bids whose own game loses on average, and the Kontras on thin grounds."""

    def is_needless(self, action: Action) -> bool:
        """An unsound move against the course is so even where a pass would cost as much."""
        return action in self.unsound and self.broken_by(action) is not None

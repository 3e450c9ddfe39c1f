"""What is a difference between two lines worth? Importing this loads Numba.

After the open trick they differ only in who has its points, who leads, and which card each seat
has parted with. Some of these are taken away, and the rest of the deal is solved again.
"""

from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Card
from schafkopf.rules.facts import Seat
from schafkopf.search.what_if import Supposed, points_if
from schafkopf_tutor.learning.puzzles.solutions.contrast import Factors
from schafkopf_tutor.learning.puzzles.solutions.line import Line, Round


class Weight(NamedTuple):
    """Of some factors, in points for the learner's side."""

    loss: int
    """Of the right line without them."""
    gain: int
    """Of the wrong line with them."""


class Scales:
    def __init__(self, right: Line, wrong: Line) -> None:
        self._good, self._bad = _Trial(right), _Trial(wrong)

    def weigh(self, factors: Factors) -> Weight:
        good, bad = self._good, self._bad
        return Weight(-good.change(factors, bad.real), bad.change(factors, good.real))


def points_with_leader(line: Line, at: Round, leader: Seat) -> int:
    """What the learner's side ends with if that seat leads to a later trick, and all play best."""
    last = line.rounds[line.rounds.index(at) - 1]
    points = points_if(line.before(at.number), Supposed(last.cards, last.winner, leader))
    return points if line.seat in line.start.declarers else TOTAL_POINTS - points


def points_without(line: Line, kept: Card) -> int:
    """What the learner's side ends with if `kept` goes now, and the trick goes as it does."""
    trial, seat = _Trial(line), line.owners[kept]
    swapped = trial.real._replace(cards={**trial.real.cards, seat: kept})
    return line.points + trial.change((seat,), swapped)


class _Trial:
    def __init__(self, line: Line) -> None:
        self.real = Supposed(line.now.cards, line.now.winner, line.now.winner)
        self._deal = line.after_the_trick()
        self._sign = 1 if line.seat in line.start.declarers else -1
        self._points = points_if(self._deal, self.real)

    def change(self, factors: Factors, other: Supposed) -> int:
        """For the learner's side, if `factors` alone were as in `other`."""
        real = self.real
        supposed = Supposed(
            {seat: (other if seat in factors else real).cards[seat] for seat in real.cards},
            (other if "taker" in factors else real).taker,
            (other if "leader" in factors else real).leader,
        )
        return self._sign * (points_if(self._deal, supposed) - self._points)

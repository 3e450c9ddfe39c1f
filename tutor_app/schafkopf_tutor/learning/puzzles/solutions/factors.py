"""Which difference between two lines makes one the better? Importing this loads Numba.

After the open trick they differ only in who has its points, who leads, and which card each seat
has parted with. Each of these is taken away in turn, and the rest of the deal is solved again.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.search.what_if import Supposed, points_if
from schafkopf_tutor.learning.puzzles.solutions.line import Line

Factor = Seat | Literal["taker", "leader"]
"""A seat stands for the card that it plays to the open trick."""


class Weight(NamedTuple):
    """Of a factor, in points for the learner's side."""

    loss: int
    """Of the right line without it."""
    gain: int
    """Of the wrong line with it."""


def weights(right: Line, wrong: Line) -> dict[Factor, Weight]:
    good, bad = _Trial(right), _Trial(wrong)
    return {
        factor: Weight(-good.change(factor, bad.real), bad.change(factor, good.real))
        for factor in _factors(right, wrong)
    }


def _factors(right: Line, wrong: Line) -> Iterator[Factor]:
    """The easiest to see come first."""
    if right.is_ours(right.now) > wrong.is_ours(wrong.now):
        yield "taker"
    yield right.seat
    # Below the best card, neither card changes what the seats behind may or must do.
    if right.goes_over or wrong.goes_over:
        changed = (seat for seat, card in right.now.cards.items() if card != wrong.now.cards[seat])
        yield from (Seat(seat) for seat in changed if seat != right.seat)
    if right.now.winner != wrong.now.winner:
        yield "leader"


class _Trial:
    def __init__(self, line: Line) -> None:
        self.real = Supposed(line.now.cards, line.now.winner, line.now.winner)
        self._deal = _after_the_trick(line)
        self._sign = 1 if line.seat in line.start.declarers else -1
        self._points = points_if(self._deal, self.real)

    def change(self, factor: Factor, other: Supposed) -> int:
        """For the learner's side, if `factor` alone were as in `other`."""
        if factor == "taker":
            supposed = self.real._replace(taker=other.taker)
        elif factor == "leader":
            supposed = self.real._replace(leader=other.leader)
        else:
            supposed = self.real._replace(cards={**self.real.cards, factor: other.cards[factor]})
        return self._sign * (points_if(self._deal, supposed) - self._points)


def _after_the_trick(line: Line) -> Deal:
    deal = line.start
    for card in list(line.now.cards.values())[len(deal.trick.plays) :]:
        deal = deal.apply(Play(card)).without_kontra()
    return deal

"""A duplicate's results, seat by seat: each is measured against all who held the same cards."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from schafkopf_tutor.learning.room.duplicate import Programme
from schafkopf_tutor.learning.room.result import Result
from schafkopf_tutor.store.duplicates import Chair, SavedDuplicate

BOTS = 0
"""The number of the party in which only bots play."""


class Line(NamedTuple):
    """One party's deal."""

    party: int
    result: Result
    payouts: tuple[int, ...]
    shares: tuple[Fraction | None, ...]
    """Both by player. A share is None while nobody else has played these cards."""


class Standing(NamedTuple):
    place: int
    chair: Chair
    name: str
    share: Fraction
    payout: int
    deals: int


def share_of(own: int, others: Sequence[int]) -> Fraction | None:
    """As with matchpoints in bridge: the part of the `others` that he beats. A tie counts half."""
    halves = sum(2 if own > it else int(own == it) for it in others)
    return Fraction(halves, 2 * len(others)) if others else None


def seat_of(player: int, number: int, seats: int) -> int:
    """In the deal `number`. Forehand moves on by one player with each deal."""
    return (player - number) % seats


class Comparison:
    """Deals are numbered from 0."""

    def __init__(self, saved: SavedDuplicate) -> None:
        self.saved, self.programme = saved, Programme.model_validate(saved.data)
        self.count = len(self.programme.packs)

    def finished_by(self, party: int) -> int:
        started = self.saved.started.get(party)
        return len(started.results) if started else 0

    def open_to(self, learner: int) -> range:
        """The deals that a pupil may see: those that he can no longer come to play."""
        if self.saved.is_over:
            return range(self.count)
        chair = self.saved.chair_of(learner)
        return range(self.finished_by(chair.party) if chair else 0)

    @property
    def open_to_all(self) -> range:
        """Those that may go on the projector."""
        if self.saved.is_over:
            return range(self.count)
        parties = (*self.saved.started, *self.saved.waiting)
        return range(min(map(self.finished_by, parties), default=0))

    def lines(self, number: int) -> list[Line]:
        seats, started = self.programme.rules.seats, sorted(self.saved.started.items())
        results = {
            party: Result.model_validate(it.results[number])
            for party, it in started
            if number < len(it.results)
        }
        results[BOTS] = self.programme.packs[number].par
        paid = {
            party: tuple(it.payout[seat_of(player, number, seats)] for player in range(seats))
            for party, it in results.items()
        }

        def shares(party: int) -> tuple[Fraction | None, ...]:
            others = [it for other, it in paid.items() if other != party]
            return tuple(
                share_of(own, [it[player] for it in others])
                for player, own in enumerate(paid[party])
            )

        return [Line(party, it, paid[party], shares(party)) for party, it in results.items()]

    def standings(self, numbers: range) -> list[Standing]:
        """Of the pupils, over these deals, as far as each has played them."""
        lines = [line for number in numbers for line in self.lines(number)]
        found = []
        for chair, sitter in self.saved.sitters.items():
            if own := [it for it in lines if it.party == chair.party]:
                share = mean(it.shares[chair.player] or Fraction(0) for it in own)
                payout = sum(it.payouts[chair.player] for it in own)
                found.append(Standing(0, chair, sitter.name, share, payout, len(own)))
        placed = (it._replace(place=1 + sum(o.share > it.share for o in found)) for it in found)
        return sorted(placed, key=lambda it: (it.place, it.name.casefold()))

"""In which layouts of the hidden cards one card beats another. Importing this loads Numba."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from schafkopf.cards import Card
from schafkopf.coach import Assessment
from schafkopf.knowledge.count import Tracker
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import WINNING_POINTS
from schafkopf.search.belief import thin
from schafkopf.search.kernels.layout import Array
from schafkopf.search.solver import solve_positions
from schafkopf_tutor.learning.puzzles.lines import Goal, best_end
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause, causes_of
from schafkopf_tutor.learning.puzzles.solutions.line import Line, say

_SOLVED, _PLAYED_OUT, _MOST_PLAYED_OUT = 200, 8, 24
_CLEAR = 0.7
"""More layouts are played out until one has a cause of this clarity."""
_NEARLY_ALL, _MOST = 0.9, 0.8


class Layouts:
    """Likely ones, each solved with open cards after `card` and after `other`."""

    def __init__(self, assessment: Assessment, card: Card, other: Card) -> None:
        self._belief, self._cards = assessment.belief, (card, other)
        belief = self._belief
        self._chosen, self._weights = thin(belief.weights, _SOLVED, np.random.default_rng(0))
        self._worlds = belief.worlds[self._chosen]
        right, wrong = solve_positions(belief.code, belief.positions[self._chosen], self._cards)
        self._gains = right["payout"] - wrong["payout"]
        self._decides = right["win"] > wrong["win"]

    def _chance(self, where: Array) -> float:
        return float(self._weights @ where)

    def _in_ten(self, where: Array) -> int:
        return round(10 * self._chance(where))

    def balance(self, lead: int) -> Iterator[Statement]:
        """How often each card does better, and on what that depends.

        `lead` is by how many games in 100 `card` is said to win more. Players who see all cards
        repair much that others do not, so a count that falls short of it is left out.
        """
        card, other = self._cards
        better, worse = self._in_ten(self._gains > 0), self._in_ten(self._gains < 0)
        if not better or better - worse < round(lead / 10):
            return
        if better == 10:
            yield say("better-always", card=card, other=other)
            return
        name = "better-and-worse" if worse else "better-or-same"
        often = say(name, card=card, other=other, better=better, worse=worse)
        if self._pivot:
            often = say("chiefly-if", often=often, condition=self._pivot[0], card=card)
        yield often

    @cached_property
    def _pivot(self) -> tuple[Statement, Array] | None:
        pivots = (it for it in self._conditions() if self._is_pivot(it[1]))
        return min(pivots, key=lambda it: self._chance(it[1]), default=None)

    def _is_pivot(self, where: Array) -> bool:
        """The gain nearly always comes with it, and seldom without."""
        is_better, chance = self._gains > 0, self._chance(where)
        both = self._chance(where & is_better)
        is_needed = both >= _NEARLY_ALL * self._chance(is_better)
        return is_needed and both >= _MOST * chance and chance < _MOST

    def _conditions(self) -> Iterator[tuple[Statement, Array]]:
        """What a player asks about a hand, in trumps and in the suits that are at stake."""
        view, mask = self._belief.view, self._belief.code.mask
        tracker = Tracker(view)
        at_stake = {TRUMP, view.trick.led, *map(view.order.group, self._cards)}
        for seat in (Seat(it) for it in range(view.rules.seats) if it != view.seat):
            hands = self._worlds[:, seat]
            for group in (it for it in view.order.groups if it in at_stake):
                cards = tracker.possible(seat, group)
                for card in (it for it in cards if it.points >= FAT or view.order.is_trump(it)):
                    yield say("if-holds", who=seat, card=card), hands & mask([card]) != 0
                if len(cards) > 1:
                    yield say("if-void", who=seat, suit=group), hands & mask(cards) == 0
                    yield say("if-follows", who=seat, suit=group), hands & mask(cards) != 0

    @cached_property
    def example(self) -> Cause | None:
        """Of several in which `card` does better, one with a clear and common cause."""
        found: list[Cause] = []
        for cause in self._examples():
            found.append(cause)
            if len(found) >= _PLAYED_OUT and any(it.clarity >= _CLEAR for it in found):
                break

        def rank(cause: Cause) -> tuple[float, float]:
            alike = (it.clarity for it in found if it.told.id == cause.told.id)
            return sum(it**2 for it in alike), cause.clarity

        return max(found, key=rank, default=None)

    def _examples(self) -> Iterator[Cause]:
        (card, other), telling = self._cards, self._gains > 0
        if self._chance(self._decides) >= self._chance(telling) / 2:
            telling = self._decides
        if self._pivot and (telling & self._pivot[1]).any():
            telling = telling & self._pivot[1]
        for number in self._most_typical(telling)[:_MOST_PLAYED_OUT]:
            deal = self._belief.deal(self._chosen[number])
            right = Line(deal, best_end(deal, card))
            wrong = Line(deal, best_end(deal, other, like=right.end))
            if right.points > wrong.points:
                yield causes_of(right, wrong, Goal.of(deal, WINNING_POINTS))[0]

    def _most_typical(self, where: Array) -> Array:
        """First those of them whose cards lie where they lie in most of the others."""
        numbers = np.flatnonzero(where)
        lies = self._worlds[numbers, :, None] >> np.arange(len(self._belief.code.deck)) & 1
        likeness = np.tensordot(lies, np.tensordot(self._weights[numbers], lies, 1), 2)
        return numbers[np.argsort(-likeness, kind="stable")]

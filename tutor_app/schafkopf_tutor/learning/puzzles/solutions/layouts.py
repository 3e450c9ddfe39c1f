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
from schafkopf.search.belief import thin
from schafkopf.search.kernels.layout import Array
from schafkopf.search.solver import solve_positions
from schafkopf_tutor.learning.puzzles.lines import best_end
from schafkopf_tutor.learning.puzzles.solutions.aims import aim_between
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause, causes_of, ledger_of
from schafkopf_tutor.learning.puzzles.solutions.line import Line, say

_SOLVED, _PLAYED_OUT, _MOST_PLAYED_OUT = 200, 8, 24
_CLEAR = 0.7
"""More layouts are played out until one has a cause of this clarity."""
_NEARLY_ALL, _MOST = 0.9, 0.8


class Layouts:
    """Likely ones, each solved with open cards after `card` and after `other`."""

    def __init__(self, assessment: Assessment, card: Card, other: Card, by_wins: bool) -> None:
        """With `by_wins` a gain is a game won, and otherwise a better payout of the same result."""
        self._belief, self._cards = assessment.belief, (card, other)
        belief = self._belief
        self._chosen, self._weights = thin(belief.weights, _SOLVED, np.random.default_rng(0))
        self._worlds = belief.worlds[self._chosen]
        right, wrong = solve_positions(belief.code, belief.positions[self._chosen], self._cards)
        decides, pays = right["win"] > wrong["win"], right["payout"] > wrong["payout"]
        wanted = decides if by_wins else pays & ~decides
        self._gains = wanted if wanted.any() else pays

    def _chance(self, where: Array) -> float:
        return float(self._weights @ where)

    def condition(self) -> Iterator[Statement]:
        """On what the gain depends, if the example shows it at work.

        Among few hidden cards, much goes along with a gain that has no part in it.
        """
        if self._pivot and self.example and _is_at_work(self._pivot[0], self.example):
            yield say("chiefly-if", condition=self._pivot[0], card=self._cards[0])

    @cached_property
    def _pivot(self) -> tuple[Statement, Array] | None:
        pivots = (it for it in self._conditions() if self._is_pivot(it[1]))
        return min(pivots, key=lambda it: self._chance(it[1] != self._gains), default=None)

    def _is_pivot(self, where: Array) -> bool:
        """The gain nearly always comes with it, and seldom without."""
        is_better, chance = self._gains, self._chance(where)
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
            if called := self._belief.code.game.called:
                yield say("if-holds", who=seat, card=called), hands & mask([called]) != 0
            for group in (it for it in view.order.groups if it in at_stake):
                cards = tracker.possible(seat, group)
                for card in (it for it in cards if it.points >= FAT or view.order.is_trump(it)):
                    yield say("if-holds", who=seat, card=card), hands & mask([card]) != 0
                if len(cards) > 1:
                    yield say("if-void", who=seat, suit=group), hands & mask(cards) == 0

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
        (card, other), telling = self._cards, self._gains
        if self._pivot and (telling & self._pivot[1]).any():
            telling = telling & self._pivot[1]
        for number in self._most_typical(telling)[:_MOST_PLAYED_OUT]:
            deal = self._belief.deal(self._chosen[number])
            right = Line(deal, best_end(deal, card))
            wrong = Line(deal, best_end(deal, other, like=right.end))
            if right.points > wrong.points:
                goal = aim_between(right, wrong).goal
                # A ledger is told after the open trick, and so with who could have taken it.
                if right.is_granted:
                    yield ledger_of(right, wrong, goal)
                else:
                    yield causes_of(right, wrong, goal)[0]

    def _most_typical(self, where: Array) -> Array:
        """First those of them whose cards lie where they lie in most of the others."""
        numbers = np.flatnonzero(where)
        lies = self._worlds[numbers, :, None] >> np.arange(len(self._belief.code.deck)) & 1
        likeness = np.tensordot(lies, np.tensordot(self._weights[numbers], lies, 1), 2)
        return numbers[np.argsort(-likeness, kind="stable")]


def _is_at_work(condition: Statement, example: Cause) -> bool:
    """The card falls at once, is part of the cause or names the partner; the void is used."""
    right, wrong, facts = example.right, example.wrong, condition.facts
    lines, group = (right, wrong), right.order.group
    if isinstance(card := facts.get("card"), Card):
        assert right.start.game is not None
        is_used = any(it.round_of(card) is it.now for it in lines) or _names(example.told, card)
        return is_used or card == right.start.game.called
    who = facts["who"]
    assert isinstance(who, Seat)
    is_led = any(group(it.now.lead) is facts["suit"] for it in lines)
    return is_led and right.now.cards[who] != wrong.now.cards[who]


def _names(told: Statement, card: Card) -> bool:
    facts = told.facts.values()
    return any(_names(it, card) if isinstance(it, Statement) else it == card for it in facts)

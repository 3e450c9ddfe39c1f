"""Two cards tried side by side in the coach's weighted deals."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.comparison.odds import certainty, odds, only, tenths
from schafkopf.coach.comparison.pair import Pair
from schafkopf.coach.comparison.proofs import Proofs
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement
from schafkopf.search.kernels.layout import Array

if TYPE_CHECKING:
    from schafkopf.search.traces import Trace

WORLDS = 300
NOTICEABLE = 0.1
"""Chances that differ by less count as alike."""
RISKY, LIKELY = 0.25, 0.5
_TELLING = 0.15
"""Chances that differ by less are no reason for anything."""
_NO_DEAL = 1e-6
_POINTS_A_STAKE = 10
"""Card points steady the gain: in a few hundred deals, who wins is largely chance."""
_FEW_TOPS = 3
_MOST = 0.6
_LEFT_OVER = 0.4
"""Where a cause does not apply, at most this share of the usual gain may be left."""


class Event(NamedTuple):
    """Something that may happen after a card."""

    where: Array
    chance: float
    odds: Statement

    def exceeds(self, other: "Event") -> bool:
        """Noticeably, and also when both are put into words."""
        is_worded_higher = tenths(self.chance) > tenths(other.chance)
        return is_worded_higher and self.chance - other.chance >= NOTICEABLE

    def far_exceeds(self, other: "Event") -> bool:
        """By enough to convince a reader, whom 4 in 10 against 3 in 10 does not."""
        is_worded_apart = tenths(self.chance) - tenths(other.chance) > 1
        return is_worded_apart and self.chance - other.chance >= _TELLING


class Finding(NamedTuple):
    """A possible reason why one card is better than another."""

    name: str
    where: Array
    """The deals in which it makes a difference, for better or for worse."""
    facts: dict[str, Fact]


Findings = Iterator[Finding]


class Bench:
    """Plays each card on at most once, and only when asked."""

    def __init__(self, assessment: Assessment) -> None:
        from schafkopf.search.belief import thin

        self.assessment, view = assessment, assessment.view
        self.spot = Spot(view, view.legal_cards())
        # The belief's order is random already, so a fixed draw from it is as good as any.
        draw = np.random.default_rng(0)
        self.worlds, self.weights = thin(assessment.belief.weights, WORLDS, draw)
        """The numbers of some of the belief's worlds, and what each counts for."""
        self._traces: dict[Card, Trace] = {}
        self._solutions: dict[Card, Array] = {}
        self._proofs = Proofs(self.spot)
        self._fates: dict[Card, bool | None] = {}

    @cached_property
    def positions(self) -> Array:
        return np.asarray(self.assessment.belief.positions[self.worlds])

    def trace(self, card: Card) -> "Trace":
        from schafkopf.search.traces import Trace

        if card not in self._traces:
            self._traces[card] = Trace(self.spot.view, self.positions, card)
        return self._traces[card]

    def outcomes(self, card: Card) -> Array:
        """How each deal ends: with best play where the coach has solved them, else as traced."""
        from schafkopf.search.solver import solve_positions

        if not self.assessment.is_exact:
            return self.trace(card).outcomes
        if card not in self._solutions:
            code = self.assessment.belief.code
            self._solutions[card] = solve_positions(code, self.positions, (card,))[0]
        return self._solutions[card]

    def mean(self, values: Array) -> float:
        return float(self.weights @ values)

    def trick_chance(self, card: Card) -> float:
        """That the seat's side gets the open trick. One figure serves all sentences."""
        chance = self.assessment[Play(card)].trick
        assert chance is not None
        return chance

    def event(self, after: Card, name: str, *about: Fact) -> Event:
        """`name` is a question that a `Trace` answers."""
        where = getattr(self.trace(after), name)(*about)
        if (happens := self._proved(after, name, about)) is not None:
            return Event(where, float(happens), certainty(happens, name, Play(after), *about))
        chance = self.mean(where)
        if about == (after,) and name in ("ours", "theirs"):
            ours = self.trick_chance(after)
            chance = ours if name == "ours" else 1 - ours
        if about == (after,) and name == "friend_trumps":
            chance = min(chance, self.trick_chance(after))
        return Event(where, chance, odds(chance, name, Play(after), *about))

    def fate(self, card: Card) -> bool | None:
        """Whether the seat's side gets the open trick, if that is certain."""
        if card not in self._fates:
            fate, chance = self._proofs.trick(card), self.trick_chance(card)
            if fate is None and min(chance, 1 - chance) < _NO_DEAL:
                fate = self._proofs.forced_trick(card)
            self._fates[card] = fate
        return self._fates[card]

    def _proved(self, after: Card, name: str, about: tuple[Fact, ...]) -> bool | None:
        if about != (after,) or name not in ("ours", "theirs"):
            return self._proofs.of(after, name, about)
        fate = self.fate(after)
        return None if fate is None else fate == (name == "ours")


class Trial(Pair):
    """A pair, with what becomes of each card in the coach's deals."""

    def __init__(self, bench: Bench, card: Card, other: Card) -> None:
        super().__init__(bench.spot, card, other)
        self.bench = bench

    def good(self, name: str, *about: Fact) -> Event:
        return self.bench.event(self.card, name, *about)

    def bad(self, name: str, *about: Fact) -> Event:
        return self.bench.event(self.other, name, *about)

    def more(self, name: str, high: Event, low: Event, **facts: Fact) -> Findings:
        """The finding `name`, if `high` is far likelier than `low`."""
        if high.far_exceeds(low):
            facts |= {"often": high.odds, "seldom": only(low.odds)}
            yield Finding(name, high.where != low.where, facts)

    def likelier(self, name: str, event: str, *about: Fact, **facts: Fact) -> Findings:
        return self.more(name, self.good(event, *about), self.bad(event, *about), **facts)

    def rarer(self, name: str, event: str, *about: Fact, **facts: Fact) -> Findings:
        return self.more(name, self.bad(event, *about), self.good(event, *about), **facts)

    @cached_property
    def are_neighbours(self) -> bool:
        """No card of another player ranks between them, so only their points can matter."""
        order = self.spot.order
        high, low = sorted(map(order.place, (self.card, self.other)))
        in_play = (*self.tracker.out(order.group(self.card)), *self.view.trick.cards)
        is_called = self.spot.open_call in (self.card, self.other)
        is_split = any(high < order.place(card) < low for card in in_play)
        return self.is_same_suit and not (is_split or is_called)

    @property
    def are_alike(self) -> bool:
        """Neighbours that differ by a point at most, such as an ace and its ten."""
        return self.are_neighbours and abs(self.card.points - self.other.points) <= 1

    @property
    def counts_points(self) -> bool:
        return not self.spot.game.contract.is_by_tricks

    def is_stronger(self, card: Card, than: Card) -> bool:
        order, higher_out = self.spot.order, self.tracker.higher_out
        if order.is_trump(card) != order.is_trump(than):
            return order.is_trump(card) or not higher_out(card)
        return len(higher_out(card)) < len(higher_out(than))

    @property
    def few_tops(self) -> Cards:
        """The trumps that can beat `card`, if it is a trump and they are few."""
        tops = self.tracker.higher_out(self.card)
        return tops if self.card in self.spot.trumps and len(tops) <= _FEW_TOPS else ()

    @cached_property
    def payout_gain(self) -> Array:
        """What `card` pays more than `other` in each deal."""
        good, bad = map(self.bench.outcomes, (self.card, self.other))
        return np.asarray(good["payout"] - bad["payout"])

    @cached_property
    def gain(self) -> Array:
        """In stakes, with the card points counted in where they were played for."""
        bench, contract = self.bench, self.spot.game.contract
        gain = self.payout_gain / max(bench.assessment.stake, 1)
        if bench.assessment.is_exact or contract.is_by_tricks:
            return gain
        points = self.points_gain / _POINTS_A_STAKE
        return np.asarray(gain + (points if contract.has_sides else -points))

    @cached_property
    def points_gain(self) -> Array:
        good, bad = (self.bench.trace(it).outcomes["points"] for it in (self.card, self.other))
        return np.asarray(good - bad)

    def is_cause(self, where: Array) -> bool:
        """Whether there is an advantage in these deals, and it goes when they are taken away."""
        bench, gain = self.bench, self.gain
        paid = self.payout_gain * where
        if bench.mean(gain * where) <= 0 or bench.mean(paid) + self._error(paid) <= 0:
            return False
        left = bench.mean(gain * ~where) - self._error(gain * ~where)
        return left <= _LEFT_OVER * bench.mean(~where) * max(0.0, bench.mean(gain))

    def is_main_cause(self, where: Array) -> bool:
        """Whether most of the advantage goes with these deals, though some may be left."""
        gain = self.bench.mean(self.gain)
        return gain > 0 and self.bench.mean(self.gain * where) >= _MOST * gain

    def _error(self, values: Array) -> float:
        """The standard error of their mean."""
        if self.bench.assessment.is_exact:
            return 0.0
        return float(np.linalg.norm(self.bench.weights * (values - self.bench.mean(values))))

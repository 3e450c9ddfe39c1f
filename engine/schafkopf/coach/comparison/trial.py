"""Two cards tried side by side in the coach's weighted deals."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from schafkopf.cards import TOTAL_POINTS, Card
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.comparison.odds import odds, surely
from schafkopf.coach.comparison.pair import Pair
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement
from schafkopf.search.kernels.layout import Array

if TYPE_CHECKING:
    from schafkopf.search.traces import Trace

WORLDS = 400
NOTICEABLE = 0.12
"""Chances that differ by less are no reason for anything, unless one is next to a certainty."""
_RARE = 0.03


class Event(NamedTuple):
    """Something that may happen after a card."""

    where: Array
    chance: float
    odds: Statement

    def exceeds(self, other: "Event") -> bool:
        is_extreme = other.chance < _RARE or self.chance > 1 - _RARE
        return self.chance - other.chance >= (NOTICEABLE / 2 if is_extreme else NOTICEABLE)


class Finding(NamedTuple):
    """A possible reason why one card is better than another."""

    name: str
    where: Array
    """The deals in which it makes a difference."""
    facts: dict[str, Fact]


Findings = Iterator[Finding]


class Bench:
    """Plays each card on at most once, and only when asked."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment, view = assessment, assessment.view
        self.spot = Spot(view, view.legal_cards())
        weights = assessment.belief.weights[:WORLDS]
        self.weights: Array = weights / weights.sum()
        self._traces: dict[Card, Trace] = {}

    @cached_property
    def positions(self) -> Array:
        return self.assessment.belief.positions[:WORLDS]

    def trace(self, card: Card) -> "Trace":
        from schafkopf.search.traces import Trace

        if card not in self._traces:
            self._traces[card] = Trace(self.spot.view, self.positions, card)
        return self._traces[card]

    def mean(self, values: Array) -> float:
        return float(self.weights @ values)

    def event(self, after: Card, name: str, *about: Fact) -> Event:
        """`name` is a question that a `Trace` answers."""
        where = getattr(self.trace(after), name)(*about)
        chance = self.mean(where)
        if self._is_proved(after, name, about):
            return Event(where, 1.0, surely(name, Play(after), *about))
        return Event(where, chance, odds(chance, name, Play(after), *about))

    def _is_proved(self, after: Card, name: str, about: tuple[Fact, ...]) -> bool:
        spot, view = self.spot, self.spot.view
        if view.under in (after, *about):
            return False
        match name, about:
            case "wins", (Card() as kept,) if kept != after:
                return spot.order.is_trump(kept) and spot.tracker.is_highest(kept)
            case "ours", (card,) if card == after and view.declarer is not None:
                return spot.is_ours(after)
            case "theirs", (card,) if card == after:
                trick = spot.after(after)
                return trick.winner in spot.sides.foes(view.seat) and spot.tracker.is_safe(trick)
        return False

    def holding(self, seat: Fact, cards: tuple[Card, ...], is_held: bool = True) -> Event:
        """That `seat` has one of `cards`, or that it has none."""
        assert isinstance(seat, int)
        mask = self.assessment.belief.code.mask(cards)
        held = self.positions["hands"][:, seat] & ~self.positions["under"] & mask
        where = (held != 0) == is_held
        chance = self.mean(where)
        return Event(where, chance, odds(chance, "has" if is_held else "lacks", None, seat, cards))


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
        """The finding `name`, if `high` is noticeably likelier than `low`."""
        if high.exceeds(low):
            facts |= {"often": high.odds, "seldom": low.odds}
            yield Finding(name, high.where != low.where, facts)

    def likelier(self, name: str, event: str, *about: Fact, **facts: Fact) -> Findings:
        return self.more(name, self.good(event, *about), self.bad(event, *about), **facts)

    def rarer(self, name: str, event: str, *about: Fact, **facts: Fact) -> Findings:
        return self.more(name, self.bad(event, *about), self.good(event, *about), **facts)

    @cached_property
    def gain(self) -> Array:
        """What `card` gains in each deal: in payout, and a little for card points."""
        from schafkopf.search.solver import solve_positions

        bench, cards = self.bench, (self.card, self.other)
        good, bad = rolled = np.array([bench.trace(card).outcomes for card in cards])
        if bench.assessment.is_exact:
            good, bad = solve_positions(bench.assessment.belief.code, bench.positions, cards)
        gain: Array = (good["payout"] - bad["payout"]) / max(np.abs(good["payout"]).mean(), 1)
        contract = self.spot.game.contract
        if bench.assessment.is_exact or contract.is_by_tricks:
            return gain
        points = (rolled[0]["points"] - rolled[1]["points"]) / TOTAL_POINTS
        return np.asarray(gain + (points if contract.has_sides else -points))

    def share(self, where: Array) -> float:
        """How much of the whole gain comes from these deals."""
        whole = self.bench.mean(self.gain)
        return self.bench.mean(self.gain * where) / whole if whole > 0 else 0.0

"""A better and a worse card in one position, and how their difference is told."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import Group

_VAGUE = ("does-worse", "keep-it", "other-suit")


class Tactic(NamedTuple):
    """What the better card does."""

    theme: str
    facts: Mapping[str, Fact]

    @property
    def hint(self) -> Statement:
        """Its facts serve to check it. Its words name neither card."""
        return Statement(f"tactic.{self.theme}", **self.facts)


class Difference(NamedTuple):
    tactic: Tactic | None
    objection: Statement
    """What is wrong with the worse card. It does not name the better, so one can try again."""

    @property
    def is_concrete(self) -> bool:
        """Whether the objection says more than that the card is worse."""
        return self.objection.id not in _VAGUE


class Pair:
    """`card` is better than `other`. With `deal`, all cards lie open."""

    def __init__(self, spot: Spot, card: Card, other: Card, deal: Deal | None = None) -> None:
        self.spot, self.card, self.other, self.deal = spot, card, other, deal
        self.view, self.tracker = spot.view, spot.tracker
        self.is_lead = not spot.trick.plays
        self.is_same_suit = other in spot.suit_of(card)
        self.is_higher = spot.order.beats(card, other)
        self.takes, self.other_takes = card in spot.takers, other in spot.takers
        self.adds_fat = card.points >= FAT > other.points
        self.keeps_fat = other.points >= FAT > card.points

    def tactic(self, theme: str, **facts: Fact) -> Tactic:
        return Tactic(theme, {"card": self.card, "other": self.other, **facts})

    def fault(self, name: str, **facts: Fact) -> Statement:
        """Of the worse card, which its sentence calls `card`."""
        return Statement(f"objection.{name}", card=self.other, better=self.card, **facts)

    @cached_property
    def friends(self) -> frozenset[int]:
        """Those who are known to be."""
        if self.deal is None:
            return self.spot.sides.friends(self.view.seat)
        declarers = self.deal.declarers
        own = (it for it in self._others if (it in declarers) == (self.view.seat in declarers))
        return frozenset(own)

    @cached_property
    def foes(self) -> frozenset[int]:
        return self.spot.sides.foes(self.view.seat) if self.deal is None else self.rivals

    @cached_property
    def rivals(self) -> frozenset[int]:
        """Those who may be foes."""
        return self._others - self.friends

    @property
    def _others(self) -> frozenset[int]:
        return frozenset(range(self.view.rules.seats)) - {self.view.seat}

    def has(self, seat: int, group: Group) -> bool:
        """Whether `seat` can follow `group`; with hidden cards, whether it may be able to."""
        if self.tracker.must_follow(seat, group):
            return True
        if self.deal is None:
            return not self.tracker.is_void(seat, group)
        return bool(self.view.order.select(self.deal.hands[seat] or (), group))

    def may_take(self, seat: int) -> bool:
        """Whether `seat`, who has yet to play, can go over the trick as it stands."""
        trick, order, best = self.view.trick, self.view.order, self.spot.best
        if self.deal is None or trick.led is None or best is None:
            return bool(self.tracker.threats(trick, seat))
        hand = self.deal.hands[seat] or ()
        return any(order.beats(it, best) for it in order.select(hand, trick.led) or hand)

    @cached_property
    def dangers(self) -> tuple[Seat, ...]:
        """Possible opponents who may still take the trick after the worse card."""
        trick = self.spot.after(self.other)
        behind = (seat for seat in self.spot.later if seat in self.rivals)
        return tuple(Seat(seat) for seat in behind if self.tracker.threats(trick, seat))

    @cached_property
    def above(self) -> Cards:
        """The cards of its suit with which a possible opponent may beat the worse card."""
        higher, may_hold = self.tracker.higher_out(self.other), self.tracker.may_hold
        return tuple(it for it in higher if any(may_hold(seat, it) for seat in self.rivals))

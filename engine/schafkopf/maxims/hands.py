"""Sizing up a hand. Strength is counted in trumps: a plain low trump is worth 1."""

from math import ceil
from typing import NamedTuple

from schafkopf.cards import Cards, Suit
from schafkopf.maxims.advice import clause
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP, CardOrder


class Yardstick(NamedTuple):
    """What things add to a hand's strength in one kind of game."""

    top_trumps: tuple[float, ...]
    """For the highest trump, the second highest and so on, on top of their 1."""
    ace: float
    void: float
    guarded_ten: float
    under_ace: float = 0.0
    """For each loser in a suit headed by its ace."""
    next_to_ace: float = 0.0
    """For each card that continues the row from an ace down."""


WITH_PARTNER = Yardstick((0.9, 0.75, 0.55, 0.4, 0.1, 0.1, 0.1, 0.1), 0.5, 0.3, 0.25)
PICKING = Yardstick((1.0, 0.85, 0.8, 0.5, 0.05, 0.05, 0.05, 0.05), 0.35, 0.0, 0.15)
SOLO = Yardstick((1.4, 1.2, 0.8, 0.5, 0.1, 0.1, 0.1, 0.1), 1.2, 0.8, 0.3, -0.2)
SUIT_AND_FOUR = Yardstick((2.0, 1.5, 0.9, 0.6, 0.3, 0.3, 0.3, 0.3), 1.5, 1.3, 0.5, -0.3, 0.2)
FOUR_TRUMPS = Yardstick((0.9, 0.2, 0.1), 1.7, 1.3, 0.6, -0.4, 0.3)


class Holding:
    """A hand under one trump order."""

    def __init__(self, order: CardOrder, hand: Cards) -> None:
        self.order = order
        hand = order.sort(hand)
        self.trumps = order.select(hand, TRUMP)
        self.suits = {suit: order.select(hand, suit) for suit in order.side_suits}
        self.voids: tuple[Suit, ...] = tuple(s for s, cards in self.suits.items() if not cards)
        self.aces = tuple(cards[0] for cards in self.suits.values() if self._run(cards))

    def _run(self, cards: Cards) -> int:
        """How many of one group's `cards` stand in an unbroken row from its top."""
        members = self.order.members(self.order.group(cards[0])) if cards else ()
        return sum(own == top for own, top in zip(cards, members, strict=False))

    @property
    def winners(self) -> Cards:
        """The cards that no card of their own group in another hand can beat."""
        groups = (self.trumps, *self.suits.values())
        return tuple(card for cards in groups for card in cards[: self._run(cards)])

    @property
    def losers(self) -> Cards:
        """The side cards that a higher card of their suit can beat."""
        return tuple(card for cards in self.suits.values() for card in cards[self._run(cards) :])

    def strength(self, yardstick: Yardstick) -> float:
        tops = zip(self.order.trumps, yardstick.top_trumps, strict=False)
        total = len(self.trumps) + sum(extra for card, extra in tops if card in self.trumps)
        total += yardstick.void * len(self.voids)
        for suit, cards in self.suits.items():
            if run := self._run(cards):
                total += yardstick.ace + yardstick.under_ace * (len(cards) - run)
                total += yardstick.next_to_ace * (run - 1)
            elif len(cards) > 1 and cards[0] == self.order.members(suit)[1]:
                total += yardstick.guarded_ten
        return total

    def tout_gaps(self, has_lead: bool) -> int:
        """How many things could cost a trick, short of a freak lie of the cards."""
        out, run = len(self.order.trumps) - len(self.trumps), self._run(self.trumps)
        gaps = max(0, min(out, ceil(out / 2) + 1) - run)
        for suit, cards in self.suits.items():
            missing, top = len(self.order.members(suit)) - len(cards), self._run(cards)
            gaps += len(cards) - top if top < missing else 0
            # Without the lead, a side suit may be trumped before the trumps are drawn.
            gaps += bool(cards and out and not has_lead)
        return gaps

    def bettel_gaps(self) -> int:
        """By how many ranks the cards are too high to duck every lead of their suit."""
        gaps = 0
        for suit, cards in self.suits.items():
            rising = self.order.members(suit)[::-1]
            gaps += sum(max(0, rising.index(card) - 2 * n) for n, card in enumerate(cards[::-1]))
        return gaps

    def describe_trumps(self) -> Statement:
        if len(self.trumps) < 2:
            return clause("one-trump", best=self.trumps[0]) if self.trumps else clause("no-trump")
        count, best, rank = len(self.trumps), self.trumps[0], self.order.trumps[0].rank
        tops = sum(card.rank is rank for card in self.trumps)
        if 1 < tops < count:
            return clause("strong-trumps", count=count, tops=tops, rank=rank, best=best)
        return clause("some-trumps", count=count, best=best)

    def describe(self, with_voids: bool = True) -> Statement:
        """The trumps, side aces and voids, as sentences."""
        trumps = self.describe_trumps()
        cards = clause("you-have", trumps=trumps)
        if self.aces:
            cards = clause("you-have-aces", trumps=trumps, aces=self.aces)
        if with_voids and self.voids and self.trumps:
            return clause("you-have-voids", cards=cards, suits=self.voids)
        return cards

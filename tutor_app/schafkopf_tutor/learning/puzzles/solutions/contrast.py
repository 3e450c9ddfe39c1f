"""The lines after the right card and after the tempting one, side by side."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from schafkopf.cards import Card, Cards, count_points
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf_tutor.learning.puzzles.solutions.line import Line, Round, say

Factors = tuple[Seat | Literal["taker", "leader"], ...]
"""Differences of the open trick. A seat stands for the card that it plays to it."""


class Motif(NamedTuple):
    """Something that the two lines show. It is a cause only once it has been tested."""

    told: Statement
    factors: Factors
    """What it rests on."""
    stake: int | None
    """The points that change sides where it says. None if they are spread over the ending."""
    weight: tuple[int, int] | None = None
    """In place of `factors`, for a later trick: the right line's loss and the wrong one's gain."""


class Contrast:
    def __init__(self, right: Line, wrong: Line) -> None:
        self.right, self.wrong, self.order = right, wrong, right.order
        self.margin = right.points - wrong.points
        self.is_same_trick = self.order.group(right.now.lead) is self.order.group(wrong.now.lead)

    def say(self, name: str, **facts: Fact) -> Statement:
        return say(name, card=self.right.card, other=self.wrong.card, **facts)

    def fates(self, key: Card) -> dict[str, Statement]:
        return {"good": self.right.fate(key), "bad": self.wrong.fate(key)}

    def sets_apart(self, parts: Sequence[Statement]) -> bool:
        """Whether the tricks that are told hold what changes sides.

        That goes for one gain of the right line, and for each loss of the wrong one. A card that
        is beaten may also lose the trick that it takes in the right line.
        """
        right, wrong = self.right, self.wrong
        told = [(it, card) for it in parts if isinstance(card := it.facts.get("card"), Card)]
        won = [card for it, card in told if it == right.fate(card) and right.gets(card)]
        lost = [card for it, card in told if it == wrong.fate(card) and not wrong.gets(card)]

        def is_gain(card: Card) -> bool:
            return self.matters(right.round_of(card))

        def is_loss(card: Card) -> bool:
            return self.matters(wrong.round_of(card)) or (right.wins(card) and is_gain(card))

        return all(map(is_loss, lost)) and (not won or any(map(is_gain, won)))

    def matters(self, played: Round) -> bool:
        """Whether a ten or an ace in that trick changes sides, or half the margin."""
        swung = [it for it in played.cards.values() if it in self._swung]
        return any(it.points >= FAT for it in swung) or 2 * count_points(swung) >= self.margin

    @cached_property
    def swung(self) -> Cards:
        """The cards that only the right line brings home, the one with most at stake first."""
        cards = sorted(self._swung, key=lambda it: (it.points >= FAT, self.stake(it), it.points))
        return tuple(it for it in reversed(cards) if self.stake(it))

    @cached_property
    def _swung(self) -> Cards:
        right, wrong = self.right, self.wrong
        return tuple(it for it in right.owners if right.gets(it) and not wrong.gets(it))

    @cached_property
    def swung_later(self) -> Cards:
        fallen = {*self.right.now.cards.values(), *self.wrong.now.cards.values()}
        return tuple(it for it in self.swung if it not in fallen)

    def stake(self, *keys: Card) -> int:
        """The points that change sides with these cards, and in tricks that they lead or take."""
        cards = set(keys)
        for played in (*self.right.rounds, *self.wrong.rounds):
            if played.best in keys or played.lead in keys:
                cards.update(played.cards.values())
        return count_points(cards.intersection(self._swung))

    @cached_property
    def price(self) -> int:
        """The points of the open trick that only the wrong line brings home."""
        right, wrong = self.right, self.wrong
        cards = {*right.now.cards.values(), *wrong.now.cards.values()}
        return count_points(it for it in cards if wrong.gets(it) and not right.gets(it))

    def net(self, stake: int) -> float:
        """What is left of a stake after the points that only the wrong line brings home.

        Those of later tricks count a third, since they mostly offset a gain outside the stake.
        """
        later = count_points(self._swung) - self.margin - self.price
        return stake - self.price - later / 3

    def void(self, seat: Seat) -> Motif | None:
        """A seat gets rid of a suit in one line, and must follow it in the other."""
        is_ours = seat in self.right.side
        free, bound = (self.right, self.wrong) if is_ours else (self.wrong, self.right)
        last = free.now.cards[seat]
        group, followed = self.order.group(last), bound.round_of(last)
        if len(self.order.select(free.hand(seat, free.now), group)) > 1:
            return None
        is_own_loser = followed.leader == seat == free.seat and not bound.is_ours(followed)
        is_followed = self.order.group(followed.lead) is group and followed.leader != seat
        # To the last trick he plays his last card, whether he can follow or not.
        if followed is bound.rounds[-1] or not (is_followed or is_own_loser):
            return None
        for played in free.rounds[1:]:
            key = played.cards[seat]
            is_rich = (played.points if key == played.best else key.points) >= FAT
            is_used = free.is_ours(played) == is_ours and is_rich
            if self.order.group(played.lead) is group and is_used and self.stake(key):
                whose = "own" if seat == free.seat else "friend" if is_ours else "foe"
                facts: dict[str, Fact] = {"who": seat, "key": last, "number": followed.number}
                name = "void-and-rid" if is_own_loser else f"{whose}-void"
                fates = {"free": free.fate(key), "bound": bound.fate(last)}
                told = self.say(name, suit=group, **fates, **facts)
                return Motif(told, (seat,), self.stake(key, last))
        return None

    def cleared(self) -> list[tuple[Card, Card]]:
        """The side's cards that are beaten only in the wrong line, each with the card that does so.

        In the right line that card has gone before.
        """
        right, found = self.right, []
        for key in (it for it in self.swung if right.owners[it] in right.side):
            lost, group = self.wrong.round_of(key), self.order.group
            is_beaten = group(key) in (group(lost.lead), group(lost.best))
            is_gone = right.round_of(lost.best).number < right.round_of(key).number
            is_gone = is_gone and not self._has_another(right.owners[lost.best], key)
            if is_beaten and is_gone and (key.points >= FAT or right.wins(key)):
                found.append((key, lost.best))
        return found

    def _has_another(self, seat: Seat, key: Card) -> bool:
        """Whether the seat still holds a higher card of its kind when `key` takes its trick."""
        right, order = self.right, self.order
        alike = order.select(right.hand(seat, right.round_of(key)), order.group(key))
        return right.wins(key) and any(order.beats(it, key) for it in alike)

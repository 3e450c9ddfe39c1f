"""Hands, tricks, bills and advice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from schafkopf.cards import Cards, count_points
from schafkopf.notebook.errors import worded
from schafkopf.notebook.picture import Amounts, Drawable, Part, Text
from schafkopf.notebook.rows import card_row, codes, trick_result, trick_row
from schafkopf.notebook.taker import Taker, taker_of
from schafkopf.rules import bill, tricks, view
from schafkopf.rules.actions import (
    Action,
    action_code,
    cards_of,
)
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP, CardOrder
from schafkopf.rules.ruleset import Rules
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording


@dataclass(frozen=True, repr=False)
class Hand(Drawable):
    """Cards in one hand, sorted by the game's order."""

    _words: Wording
    _rules: Rules
    _order: CardOrder
    _cards: Cards

    @property
    def cards(self) -> tuple[str, ...]:
        """Trumps first, then suit by suit, each from high to low."""
        return codes(self._rules, self._order.sort(self._cards))

    @property
    def trumps(self) -> tuple[str, ...]:
        """From high to low."""
        return codes(self._rules, self._order.select(self._order.sort(self._cards), TRUMP))

    @property
    def points(self) -> int:
        """The card points of all its cards."""
        return count_points(self._cards)

    def _parts(self) -> Iterator[Part]:
        label = self._words("api.hand", trumps=len(self.trumps), points=self.points)
        yield card_row(label, self._order.sort(self._cards))


@dataclass(frozen=True, repr=False)
class Trick(Drawable):
    """One trick, finished or not."""

    _words: Wording
    _rules: Rules
    _order: CardOrder
    _trick: tricks.Trick

    @property
    def cards(self) -> tuple[str, ...]:
        """In the order played; ``??`` for an under card that was not seen."""
        return codes(self._rules, tuple(laid.card for laid in self._trick.plays))

    @property
    def leader(self) -> int:
        """The seat that plays its first card."""
        return self._trick.leader

    @property
    def winner(self) -> int | None:
        """The seat that takes it, or holds it so far; None before any card does."""
        return self._trick.best.seat if self._trick.best else None

    @property
    def points(self) -> int:
        """The card points that can be seen in it."""
        return self._trick.points

    def taker(self) -> Taker:
        """Who takes it, and why."""
        with worded(self._words):
            return taker_of(self._trick, self._rules, self._order, self._words)

    def _parts(self) -> Iterator[Part]:
        if self._trick.plays:
            yield trick_row("", self._trick, self._words)
        yield Text(trick_result(self._trick, self._rules, self._words))


@dataclass(frozen=True, repr=False)
class Bill(Drawable):
    """Who pays whom for a finished deal, and why."""

    _words: Wording
    _bill: bill.Bill

    @property
    def payout(self) -> tuple[int, ...]:
        """What each seat wins or loses, any pot included."""
        return self._bill.payout

    @property
    def value(self) -> int:
        """What the game is worth, with all bonuses and doublings."""
        return self._bill.value

    @property
    def points(self) -> int | None:
        """The declaring side's card points, bury included; None without sides, and for a Sie."""
        return self._bill.points

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won."""
        return self._bill.winners

    def _parts(self) -> Iterator[Part]:
        return bill_parts(self._bill, self._words)


def bill_parts(settled: bill.Bill, words: Wording) -> Iterator[Part]:
    yield Text(words.say(settled.result), bold=True)
    yield from (Text(words.say(note)) for note in settled.notes)
    if settled.lines:
        items = (
            (words.say(line.what), f"+{line.add}" if line.times == 1 else f"×{line.times}")
            for line in settled.lines
        )
        yield Amounts((*items, (words("api.value"), str(settled.value))), has_total=True)
    if any(settled.payout):
        yield Amounts(
            tuple(
                (words.label(Seat(seat)), words.fill("{amount:signed}", amount=amount))
                for seat, amount in enumerate(settled.payout)
            )
        )


@dataclass(frozen=True, repr=False)
class Advice(Drawable):
    """The coach's move, and why."""

    _words: Wording
    _view: view.View
    _action: Action
    _reason: Statement
    _sentences: tuple[Statement, ...]
    _plan: tuple[Statement, ...]

    @property
    def move(self) -> str:
        """As `Deal.play` takes it."""
        return action_code(self._action, self._view.rules.pattern)

    @property
    def reason(self) -> str:
        """The id of the rule of thumb or finding."""
        return self._reason.id

    @property
    def text(self) -> str:
        """The reason in words, addressed to the player."""
        return self._said(self._sentences)

    @property
    def plan(self) -> str:
        """What the player is trying to do in this deal. Empty before the play."""
        return self._said(self._plan)

    def _said(self, statements: tuple[Statement, ...]) -> str:
        return " ".join(map(replace(self._words, me=self._view.seat).say, statements))

    def _parts(self) -> Iterator[Part]:
        words, seen = self._words, self._view
        label = words.say(action_label(seen, self._action))
        yield Text(words("api.hint", who=Seat(seen.seat), move=label), True, f"({self.move})")
        if seen.trick.plays:
            yield trick_row(words("api.on-the-table"), seen.trick, words)
        yield card_row(words.label(Seat(seen.seat)), seen.hand, marked=cards_of(self._action))
        yield Text(self.text)
        if self.plan:
            yield Text(words("cli.plan", plan=self.plan))

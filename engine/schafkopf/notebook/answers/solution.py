"""A deal with open cards, when all play best."""

from collections.abc import Iterator
from dataclasses import dataclass

from schafkopf.cards import Card, Cards
from schafkopf.coach.review import filled_in
from schafkopf.notebook.picture import Drawable, Grid, Part, Text
from schafkopf.notebook.rows import codes, trick_row
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording


def solution_of(deal: Deal, words: Wording) -> "Solution":
    from schafkopf.search.solver import at_next_card, best_line, solve

    deal = at_next_card(filled_in(deal))
    assert deal.contract is not None
    values = solve(deal, tricks=deal.contract.is_by_tricks).values
    return Solution(words, deal, tuple(values.items()), best_line(deal))


@dataclass(frozen=True, repr=False)
class Solution(Drawable):
    """What each card brings if everyone sees all cards and plays best."""

    _words: Wording
    _deal: Deal
    _values: tuple[tuple[Card, int], ...]
    _line: Cards

    @property
    def values(self) -> dict[str, int]:
        """The declaring side's final card points; in a Tout or Bettel, its tricks."""
        return {card.code(self._deal.rules.pattern): value for card, value in self._values}

    @property
    def line(self) -> tuple[str, ...]:
        """The remaining cards, when all play for the best payout and then for points."""
        return codes(self._deal.rules, self._line)

    def _parts(self) -> Iterator[Part]:
        words, deal = self._words, self._deal
        assert deal.contract is not None and deal.to_move is not None
        unit = "tricks" if deal.contract.is_by_tricks else "points"
        side, mover = tuple(map(Seat, deal.declarers)), Seat(deal.to_move)
        yield Text(words(f"answer.solved-{unit}", who=mover, side=side), bold=True)
        wants_many = (mover in side) != (deal.contract.goal is Goal.NO_TRICK)
        ranked = sorted(self._values, key=lambda each: each[1], reverse=wants_many)
        rows = tuple((words.label(card), str(value)) for card, value in ranked)
        yield Grid(("", words(f"answer.{unit}")), rows)
        yield Text(words("answer.best-line"), bold=True)
        end = deal
        for card in self._line:
            end = end.apply(Play(card)).without_kontra()
        for number, trick in list(enumerate(end.tricks, start=1))[len(deal.tricks) :]:
            yield trick_row(words("grade.trick", number=number), trick, words)
        if bill := end.bill:
            yield Text(words.say(bill.result))

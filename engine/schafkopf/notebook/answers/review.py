"""The grades of one seat's decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from schafkopf.coach import review
from schafkopf.notebook.answers.phrases import move_label, payout
from schafkopf.notebook.picture import Drawable, Grid, Part, Text
from schafkopf.rules.actions import Phase, action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording


def review_of(deal: Deal, seat: int, words: Wording) -> "Review":
    return Review(words, review.review(review.filled_in(deal), seat), seat)


class Graded(NamedTuple):
    move: str
    best: str
    grade: str
    loss: float


@dataclass(frozen=True, repr=False)
class Review(Drawable):
    """One seat's decisions, graded from what it could know at the time."""

    _words: Wording
    _found: review.Review
    _seat: int

    @property
    def decisions(self) -> tuple[Graded, ...]:
        """Each with its `move`, the coach's `best`, its `grade` and its `loss` in payout."""
        return tuple(map(_graded, self._found.decisions.values()))

    @property
    def split(self) -> dict[str, float] | None:
        """The payout as ``cards``, ``decisions`` and ``luck``; None if it is not known."""
        split = self._found.split
        return {name: float(part) for name, part in split._asdict().items()} if split else None

    def _parts(self) -> Iterator[Part]:
        words, decisions = self._words, self._found.decisions.values()
        if not decisions:
            yield Text(words("grade.no-decisions", who=Seat(self._seat)))
            return
        yield Text(words("answer.review", who=Seat(self._seat)), bold=True)
        rows = ((self._named(it), words(f"grade.{it.grade}")) for it in decisions)
        yield Grid(("", words("answer.grade")), tuple(rows))
        for decision in decisions:
            if not decision.is_good and (objection := decision.objection()):
                why = replace(words, me=self._seat).say(objection)
                yield Text(f"{self._when(decision)}: {why}")
        if self.split and self._found.payout is not None:
            parts = {name: payout(part, words) for name, part in self.split.items()}
            yield Text(words("grade.split", payout=self._found.payout, **parts), bold=True)

    def _named(self, decision: review.Decision) -> str:
        return f"{self._when(decision)}: {move_label(decision.view, decision.action, self._words)}"

    def _when(self, decision: review.Decision) -> str:
        view = decision.view
        if view.phase is Phase.PLAYING or view.trick.plays:
            return self._words("grade.trick", number=len(view.tricks) + 1)
        return self._words("grade.before-play")


def _graded(decision: review.Decision) -> Graded:
    pattern = decision.view.rules.pattern
    move, best = (action_code(it, pattern) for it in (decision.action, decision.best))
    return Graded(move, best, decision.grade.value, decision.loss)

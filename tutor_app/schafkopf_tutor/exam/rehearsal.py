"""Where a learner stands in the exam: three games, each followed by his count and his price."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import Cards, count_points
from schafkopf.rules.contracts import Kind
from schafkopf.rules.deal import Deal
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.progress.games import DealKey, Games
from schafkopf_tutor.progress.progress import Progress

SOURCE = "exam"
"""Of the attempt that a finished exam leaves. It is correct if the exam was passed."""
GAMES = 3
ALLOWED_SLIPS = 1

Task = Literal["points", "price"]


class Mark(BaseModel):
    deal: int
    task: Task | Literal["move"]
    given: int = 0
    right: bool
    rule: str = ""
    """That a move broke."""


class Marks(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: int = 1
    marks: tuple[Mark, ...] = ()

    @property
    def slips(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.marks if not mark.right)

    def of(self, deal: int, task: Task) -> Mark | None:
        return next((it for it in self.marks if (it.deal, it.task) == (deal, task)), None)


def exam_key(games: Games, sitting_id: int) -> str:
    """The seed of its first deal. Unlike the id, that stays the same in another database."""
    first = games.deal(DealKey(sitting_id, 0))
    assert first is not None
    return str(first.data["record"]["seed"])


def saved_marks(progress: Progress, key: str) -> Marks:
    return Marks.model_validate(progress.bookmark(f"exam/{key}") or {})


def add_mark(progress: Progress, key: str, mark: Mark) -> None:
    """A task is marked once, and so is a rule in one deal."""
    marks = saved_marks(progress, key).marks
    if all((it.deal, it.task, it.rule) != (mark.deal, mark.task, mark.rule) for it in marks):
        progress.set_bookmark(f"exam/{key}", Marks(marks=(*marks, mark)).model_dump())


def pile(deal: Deal, seat: int) -> tuple[Cards, ...]:
    """The tricks of the seat's side, and the bury where it counts for them."""
    assert deal.contract is not None
    declares = seat in deal.declarers
    side = [it for it in range(deal.rules.seats) if (it in deal.declarers) == declares]
    owners = side if deal.contract.has_sides else [seat]
    tricks = tuple(trick.cards for trick in deal.tricks if trick.winner in owners)
    if deal.contract.kind is Kind.LEASTER and deal.tricks[-1].winner == seat:
        return (*tricks, deal.setup.blind)
    return (*tricks, deal.bury) if tricks and declares and deal.bury else tricks


class Rehearsal(NamedTuple):
    sitting: Sitting
    marks: Marks

    @property
    def answers(self) -> dict[Task, int]:
        """What is to be said after the current deal, with the right figures."""
        deal, found = self.sitting.deal, dict[Task, int]()
        contract, bill = deal.contract, deal.bill
        if contract is None or bill is None:
            return found
        by_tricks = contract.is_by_tricks or contract.kind is Kind.SIE
        if not by_tricks and (taken := pile(deal, self.sitting.seat)):
            found["points"] = sum(map(count_points, taken))
        if bill.lines:
            found["price"] = bill.value
        return found

    @property
    def task(self) -> Task | None:
        return next((it for it in self.answers if not self.mark_of(it)), None)

    def mark_of(self, task: Task) -> Mark | None:
        return self.marks.of(self.sitting.number, task)

    def marked(self, task: Task, given: int) -> Mark:
        right = given == self.answers[task]
        return Mark(deal=self.sitting.number, task=task, given=given, right=right)

    @property
    def is_finished(self) -> bool:
        return self.sitting.match.games_played >= GAMES and self.task is None

    @property
    def is_passed(self) -> bool:
        return self.is_finished and len(self.marks.slips) <= ALLOWED_SLIPS

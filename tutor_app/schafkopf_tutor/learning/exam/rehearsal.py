"""Where a learner stands in the exam: three games, each followed by his count and his price."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import TOTAL_POINTS, Cards, count_points
from schafkopf.rules.actions import Action, action_code
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.play.controller import Clock, Controller
from schafkopf_tutor.games.play.lobby import Lobby, Unfinished
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.shared.house_rules.numbers import read_whole
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.progress import Progress

SOURCE = "exam"
"""Of the attempt that a finished exam leaves. It is correct if the exam was passed."""
GAMES = 3
ALLOWED_SLIPS = 1
_MOST_PRICE = 10**9

Task = Literal["points", "price"]


class Mark(BaseModel):
    deal: int
    task: Task | Literal["move"]
    given: int = 0
    right: bool
    rule: str = ""
    """That a move broke."""
    turn: int = 0
    """How many moves the deal had when that move was tried."""
    tried: str = ""
    """The move's code."""

    @property
    def occasion(self) -> tuple[int, str, int, str]:
        return self.deal, self.task, self.turn, self.tried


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
    """A task is marked once, and so is the same forbidden move in the same turn."""
    marks = saved_marks(progress, key).marks
    if all(it.occasion != mark.occasion for it in marks):
        progress.set_bookmark(f"exam/{key}", Marks(marks=(*marks, mark)).model_dump())


def pile(deal: Deal, seat: int) -> tuple[Cards, ...]:
    """The tricks of the seat's side, and the bury where it counts for them."""
    assert deal.contract is not None
    declares = seat in deal.declarers
    side = [it for it in range(deal.rules.seats) if (it in deal.declarers) == declares]
    owners = side if deal.contract.has_sides else [seat]
    tricks = tuple(trick.cards for trick in deal.tricks if trick.winner in owners)
    if deal.contract.goal is Goal.FEWEST_POINTS and deal.tricks[-1].winner == seat:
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
        by_tricks = contract.is_by_tricks or not contract.is_played_out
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

    def read(self, task: Task, typed: str) -> int:
        """Raises `RuleError` for what cannot be an answer, which is no slip."""
        if task == "points":
            return read_whole(typed, TOTAL_POINTS)
        return read_whole(typed, _MOST_PRICE, is_price=not self.sitting.agreement.rules.has_picking)

    def marked(self, task: Task, given: int) -> Mark:
        right = given == self.answers[task]
        return Mark(deal=self.sitting.number, task=task, given=given, right=right)

    def forbidden(self, move: Action, rule: str) -> Mark:
        number, turn, tried = self.sitting.number, len(self.sitting.deal.moves), action_code(move)
        return Mark(deal=number, task="move", right=False, rule=rule, turn=turn, tried=tried)

    @property
    def is_finished(self) -> bool:
        return self.sitting.match.games_played >= GAMES and self.task is None

    @property
    def is_passed(self) -> bool:
        return self.is_finished and len(self.marks.slips) <= ALLOWED_SLIPS


def rehearsal_of(progress: Progress, games: Games, controller: Controller) -> Rehearsal:
    return Rehearsal(controller.sitting, saved_marks(progress, exam_key(games, controller.id)))


def unfinished_exams(progress: Progress, games: Games, now: Clock) -> list[Unfinished]:
    lobby = Lobby(progress, games, "exam", now)
    return list(lobby.unfinished(lambda it: rehearsal_of(progress, games, it).is_finished))

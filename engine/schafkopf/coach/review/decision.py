"""One move that was made, with its grade and what the coach says of it."""

from dataclasses import dataclass

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain import why_not
from schafkopf.coach.grades import Grade, grade_of, loss_of, share_of
from schafkopf.rules.actions import Action, Pass, Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View


@dataclass(frozen=True)
class Decision:
    """A move that was made. An assessment is of a view, so no hidden card can touch the grade."""

    assessment: Assessment
    action: Action

    @property
    def view(self) -> View:
        return self.assessment.view

    @property
    def best(self) -> Action:
        """The coach's move."""
        return self.assessment.action

    @property
    def is_forced(self) -> bool:
        return len(self.assessment.choices) == 1

    @property
    def ply(self) -> int:
        """How many cards were played before it."""
        return len(self.view.tricks) * self.view.rules.seats + len(self.view.trick.plays)

    @property
    def loss(self) -> float:
        """Expected payout, against the coach's move."""
        return loss_of(self.assessment, self.action)

    @property
    def share(self) -> float:
        """The loss as a share of what the seat stands to win or lose."""
        return share_of(self.assessment, self.action)

    @property
    def grade(self) -> Grade:
        return grade_of(self.assessment, self.action)

    @property
    def is_good(self) -> bool:
        return self.grade is Grade.GOOD

    @property
    def is_mistake(self) -> bool:
        """Or a blunder."""
        return self.grade.is_mistake

    @property
    def win(self) -> float | None:
        """The chance of winning after the move; None after a pass that ends the deal."""
        choice = self.assessment[self.action]
        is_pass = self.action == Pass() and self.view.phase in (Phase.AUCTION, Phase.TAKING)
        return None if is_pass and choice.win == choice.payout == 0 else choice.win

    def instead(self, action: Action) -> "Decision":
        return Decision(self.assessment, action)

    def objection(self) -> Statement | None:
        """What speaks against the move, or that it is as good. None for the coach's own."""
        is_best = self.action == self.best
        return None if is_best else why_not(self.view, self.assessment, self.action)

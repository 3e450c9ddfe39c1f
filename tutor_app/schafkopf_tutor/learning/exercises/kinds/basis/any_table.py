"""What a question needs in order to be asked in Sheepshead as well as in Schafkopf."""

from collections.abc import Mapping

from schafkopf.rules.facts import Statement
from schafkopf.rules.ruleset import Family
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.misconceptions.american import AmericanMisconception
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import Misconception, RuleModel
from schafkopf_tutor.shared.scene import Answer

TRUE_ANYWHERE = frozenset(
    {
        "king-above-ten",
        "sow-is-the-top-trump",
        "trump-suit-goes-first",
        "suit-before-rank",
        "led-suit-always-wins",
        "highest-card-wins",
        "trump-follows-its-suit",
        "must-trump",
        "must-overtake",
        "may-always-trump",
    }
)
"""Schafkopf's misconceptions whose replies speak of no Sauspiel, Wenz or running away."""


class AtAnyTable(Question):
    @property
    def is_american(self) -> bool:
        return self.table.family is Family.AMERICAN

    @property
    def has_special_rule(self) -> bool:
        """The call changes the answer, so a reply about the basic rules could be false."""
        return False

    def misconceptions(self) -> list[Misconception]:
        def suits(idea: Misconception) -> bool:
            if isinstance(idea, AmericanMisconception):
                return self.is_american
            return not self.is_american or (idea.id in TRUE_ANYWHERE and not self.has_special_rule)

        return [idea for idea in super().misconceptions() if idea.id in self.traps or suits(idea)]

    def game_name(self, words: Wording) -> str:
        """The table's name where the question names no contract."""
        if self.is_american and self.contract != self.game.contract:
            return words(f"preset.{self.table.preset}")
        return words.label(self.game.contract)


class YesOrNo(AtAnyTable):
    """Do the rules allow it?"""

    shape = "choice"

    def is_allowed(self, model: RuleModel) -> bool:
        raise NotImplementedError

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer("yes" if self.is_allowed(model) else "no")

    def choices(self) -> Mapping[str, Statement]:
        return {name: Statement(f"exercise.say-{name}") for name in ("yes", "no")}

    def correction(self, answer: Answer) -> Statement:
        return self.explanation()[0]

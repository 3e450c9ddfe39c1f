"""Between which points of the declaring side is nobody Schneider?"""

from collections.abc import Mapping
from typing import Literal

from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.money.outcome import house_limits
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene

_QUARTER = TOTAL_POINTS // 4


class SchneiderRange(Question):
    section = "ask-schneider-range"
    shape = "choice"
    topics = ("result",)
    card_fields = ()

    ask: Literal["schneider-range"]

    def check(self) -> None:
        contract = self.contract
        if contract.goal is not Goal.POINTS or self.table.has_picking:
            raise content_error("ask-schneider-range.no-schneider", "contract")

    @property
    def can_be_explored(self) -> bool:
        return False

    def _range(self, model: RuleModel) -> tuple[int, int]:
        piles = range(TOTAL_POINTS + 1)
        free = [it for it in piles if not model.verdict(self.game, it, None).schneider]
        return free[0], free[-1]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer("{}-{}".format(*self._range(model)))

    def facts(self) -> Facts:
        low, high = self._range(ENGINE)
        rest = TOTAL_POINTS - high
        limits = {"declarers_free": low, "defenders_free": rest}
        return {"low": low, "high": high, "rest": rest, **limits}

    def prompt(self) -> Statement:
        return self.say("prompt")

    def choices(self) -> Mapping[str, Statement]:
        (low, high), usual = self._range(ENGINE), TOTAL_POINTS - _QUARTER
        return {
            f"{least}-{most}": Statement("ask-schneider-range.range", low=least, high=most)
            for least in sorted({low, _QUARTER, _QUARTER + 1})
            for most in sorted({high, usual - 1, usual, usual + 1})
        }

    def layout(self, words: Wording, solved: bool) -> Scene:
        house = map(words.say, house_limits(self.table))
        return Scene(banner=(words("ask-result.you-declarers"), *house))

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("low"), self.say("high"))

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint"),)

    def correction(self, answer: Answer) -> Statement:
        low, high = map(int, (answer.choice or "").split("-"))
        if low != self._range(ENGINE)[0]:
            return self.say("wrong-low")
        return self.say("wrong-high", given=high, left=TOTAL_POINTS - high)

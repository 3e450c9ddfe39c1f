"""Which cards may be played?"""

from random import Random
from typing import Any, Literal

from schafkopf.rules.duties import RUNNING_AWAY_LENGTH, card_refusal, legal_cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.tricks.turn import RETOLD, AboutTurn
from schafkopf_tutor.learning.exercises.question import Judgement
from schafkopf_tutor.learning.exercises.rule_model import RuleModel, called_cards
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.scene import Answer


class LegalCards(AboutTurn):
    shape = "cards"
    answer_rows = ("hand",)

    ask: Literal["legal-cards"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=self.legal_by(model))

    def prompt(self) -> Statement:
        return self.say("legal-prompt" if self.turn.led else "legal-lead-prompt")

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if why := card_refusal(self.turn, card):
                if why.id in RETOLD:
                    return self.say(why.id, card=card)
                return self.duty(self.solution.cards)[0] if self.is_american else why
        missed = len(self.solution.cards) - len(answer.cards)
        return self.say(
            "more-cards" if answer.cards else "always-a-card", cards=answer.cards, more=missed
        )


class PlayCard(AboutTurn):
    shape = "card"
    answer_rows = ("hand",)

    ask: Literal["play"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=self.legal_by(model))

    def prompt(self) -> Statement:
        return self.say("play-prompt")

    def judge(self, answer: Answer) -> Judgement:
        # One card says little about why it was chosen, so only declared traps get their reply.
        judgement = super().judge(answer)
        if judgement.correct or judgement.misconception in self.traps:
            return judgement
        return Judgement(False, self.correction(answer))

    def correction(self, answer: Answer) -> Statement:
        why = card_refusal(self.turn, answer.cards[0])
        assert why is not None
        return why

    @property
    def is_dull(self) -> bool:
        return self.solution.cards == self.turn.hand


class MayRunAway(YesOrNo, AboutTurn):
    ask: Literal["may-run-away"]

    def check(self) -> None:
        super().check()
        self.check_called()
        is_due = self.turn.led in (None, self.game.called_group) and not self.turn.called_suit_led
        if len(called_cards(self.turn)) < 2 or not is_due:
            raise invalid("nothing-to-run-from", "hand")

    def is_allowed(self, model: RuleModel) -> bool:
        lower = set(called_cards(self.turn)) - {self.game.called}
        return not lower.isdisjoint(self.legal_by(model))

    def prompt(self) -> Statement:
        return self.say("withhold-prompt" if self.lying else "run-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        return self.duty(legal_cards(self.turn))

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-run", needed=RUNNING_AWAY_LENGTH), self.say("hint-own"))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        fields = super().dealt(game, rng)
        return {**fields, "trick": ()} if rng.random() < 0.5 else fields

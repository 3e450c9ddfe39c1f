"""The only volunteer must announce: which sows may he call, and what is left if none?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, Literal

from schafkopf.rules.actions import Announce, Pass
from schafkopf.rules.auction import Auction
from schafkopf.rules.contracts import Level, contracts_at
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game, sie_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.parts import part_of
from schafkopf_tutor.learning.exercises.kinds.talk.auction import PASS
from schafkopf_tutor.learning.exercises.kinds.talk.sow_call import CallableSows
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.learning.exercises.rule_model_talk import bid_out
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList
from schafkopf_tutor.shared.scene import Answer, Scene


class CallOrElse(Question):
    section = "ask-call-or-else"
    shape = "cards"
    topics = ("call", "auction")
    card_fields = ("hand",)
    answer_rows = ("sows",)
    may_be_none = True

    ask: Literal["call-or-else"]
    hand: CardList

    def check(self) -> None:
        self.answer_by(ENGINE)
        if set(self.hand) == set(sie_cards(self.table)):
            raise content_error("ask-auction.hand-is-a-sie", "hand")

    @cached_property
    def sows(self) -> CallableSows:
        return part_of(self, CallableSows, hand=self.hand)

    @cached_property
    def auction(self) -> Auction:
        return bid_out(self.table, (ANY_SAUSPIEL, *[None] * (self.table.seats - 1)))[0]

    def _least_single(self, model: RuleModel) -> Level:
        singles = [level for level in model.ladder(self.table) if not level.definition.has_partner]
        words = (Announce(game) for level in singles for game in contracts_at(level))
        allowed = (it for it in words if model.may_say(self.auction, self.hand, it))
        return next((it.contract.level for it in allowed), singles[-1])

    def answer_by(self, model: RuleModel) -> Answer:
        if (called := self.sows.answer_by(model)).cards:
            return called
        may_pass = model.may_say(self.auction, self.hand, Pass())
        return Answer(PASS if may_pass else self._least_single(model).code)

    def fits(self, given: Answer, expected: Answer) -> bool:
        return given.choice == expected.choice and super().fits(given, expected)

    def facts(self) -> Facts:
        return {"least": self._least_single(ENGINE)}

    def prompt(self) -> Statement:
        return self.say("prompt")

    def choices(self) -> Mapping[str, Statement]:
        singles = (it for it in self.table.ladder if not (it.definition.has_partner or it.tout))
        # Not in the order of their rank, which is part of the question.
        games = {it.code: self.say("else-game", level=it) for it in singles}
        return {PASS: self.say("else-pass"), **dict(sorted(games.items()))}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return replace(self.sows.layout(words, solved), banner=(words.say(self.say("banner")),))

    def explanation(self) -> tuple[Statement, ...]:
        lines = self.sows.explanation()
        # The last line for a hand without a call offers a pass, which is too late by now.
        return lines if self.solution.cards else (*lines[:-1], self.say("bound"))

    def hints(self) -> tuple[Statement, ...]:
        return (*self.sows.hints(), self.say("hint-bound"))

    def correction(self, answer: Answer) -> Statement:
        is_about_sows = answer.cards or self.solution.cards
        return self.sows.correction(answer) if is_about_sows else self.say("bound")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return CallableSows.dealt(game, rng)

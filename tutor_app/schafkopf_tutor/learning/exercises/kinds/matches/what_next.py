"""Between two deals: is the match over, or who deals and who begins?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Literal

from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.match import Match
from schafkopf_tutor.learning.exercises.choices import clockwise
from schafkopf_tutor.learning.exercises.kinds.basis.parts import part_of
from schafkopf_tutor.learning.exercises.kinds.matches.match import MatchWinner, NextDeal, OnSheet
from schafkopf_tutor.learning.exercises.kinds.matches.score_sheet import PASSED
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.scene import Answer

_OVER = "over"
_DEALERS_OFFERED = 3
"""The last one, and both his neighbours."""


class WhatNext(OnSheet):
    section = "ask-what-next"

    ask: Literal["what-next"]
    dealer: int
    """Of the sheet's last deal."""

    def check(self) -> None:
        self.next_deal.check()
        super().check()

    @cached_property
    def next_deal(self) -> NextDeal:
        passed = self.sheet[-1] == PASSED
        return part_of(self, NextDeal, dealer=self.dealer, passed=passed, role="forehand")

    @cached_property
    def ending(self) -> MatchWinner:
        return part_of(self, MatchWinner, sheet=self.sheet)

    def answer_by(self, model: RuleModel) -> Answer:
        if model.match_winners(self.match):
            return Answer(_OVER)
        # Whoever he takes for the dealer, he counts on from there as in any other deal.
        dealer, fresh = model.next_dealer(self.next_deal.match), Match(self.table)
        first = dealer + model.next_forehand(fresh) - model.next_dealer(fresh)
        return Answer(f"{dealer}-{first % self.table.seats}")

    def facts(self) -> Facts:
        return {**super().facts(), **self.next_deal.facts()}

    def prompt(self) -> Statement:
        end = self.next_deal.say("passed" if self.next_deal.passed else "played")
        return self.say("prompt", end=end)

    def choices(self) -> Mapping[str, Statement]:
        seats, offers = self.table.seats, {_OVER: self.say(_OVER)}
        for dealer in sorted(clockwise(self.table, self.dealer - 1)[:_DEALERS_OFFERED]):
            for first in (dealer, Seat((dealer + 1) % seats)):
                name = "deals-and-begins" if first == dealer else "one-deals-one-begins"
                offers[f"{dealer:d}-{first:d}"] = self.say(name, dealer=dealer, first=first)
        return offers

    def explanation(self) -> tuple[Statement, ...]:
        dealing = () if self.match.is_over else self.next_deal.explanation()
        return (*self.ending.explanation(), *dealing)

    def hints(self) -> tuple[Statement, ...]:
        return (*self.ending.hints(), *self.next_deal.hints())

    def correction(self, answer: Answer) -> Statement:
        if _OVER in (answer.choice, self.solution.choice):
            return self.ending.explanation()[0]
        given, right = ((it.choice or "").partition("-")[0] for it in (answer, self.solution))
        return self.next_deal.say("hint-forehand" if given == right else "hint-deal")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        sheet = MatchWinner.dealt(game, rng)["sheet"]
        if rng.random() < 0.4:
            sheet = [*sheet, PASSED]
        return {"sheet": sheet, "dealer": rng.randrange(game.rules.seats)}

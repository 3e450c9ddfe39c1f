"""Keeping track: the trumps still out, the cards that have become high, and who is void."""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf_tutor.learning.exercises.choices import (
    clockwise,
    figure_choices,
    figure_of,
    seat_choices,
    seat_id,
    seat_of,
)
from schafkopf_tutor.learning.exercises.kinds.basis.felt import OnFelt
from schafkopf_tutor.learning.exercises.kinds.cards.order_reasons import trump_rule
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import GroupName, group_named
from schafkopf_tutor.shared.scene import Answer


class Unbeatable(OnFelt):
    """On lead: the cards that no card still out could beat, however the rest lie."""

    shape = "cards"
    topics = ("order",)
    answer_rows = ("hand",)
    may_be_none = True

    ask: Literal["unbeatable"]

    def check(self) -> None:
        super().check()
        self.check_no_under()
        if self.deal.trick.plays:
            raise content_error("proof.needs-whole-trick", "play")

    @property
    def held(self) -> Cards:
        return (*self.view.hand, *self.unseen)

    def threats(self, card: Card, model: RuleModel = ENGINE) -> Cards:
        order = model.order(self.game)
        return tuple(other for other in self.unseen if order.beats(other, card))

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=tuple(c for c in self.view.hand if not self.threats(c, model)))

    def prompt(self) -> Statement:
        return self.say("unbeatable-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self.say("unbeatable" if cards else "all-beatable", cards=cards),)

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self.name_trumps_out())

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if threats := self.threats(card):
                return self.say("beatable", card=card, threat=threats[0])
        return self.say("more" if answer.cards else "some", cards=answer.cards)


class TrumpsOut(OnFelt):
    shape = "choice"
    # A figure says little about how it came about, so only declared traps get their reply.
    topics = ()

    ask: Literal["trumps-out"]

    def check(self) -> None:
        super().check()
        # Nobody but the picker knows whether a trump was buried.
        if self.table.has_blind and self.learner != self.declarer:
            raise content_error("proof.needs-picker", "play")

    @property
    def held(self) -> Cards:
        return (*self.view.played, *self.unseen)

    def answer_by(self, model: RuleModel) -> Answer:
        # Whoever takes a plain card for a trump ticks it off along with the real ones.
        plain = (card for card in self.view.played if not self.game.order.is_trump(card))
        mistaken = model.order(self.game).select(plain, TRUMP)
        return Answer(str(max(len(self.trumps_out) - len(mistaken), 0)))

    def facts(self) -> Facts:
        order = self.game.order
        own, fallen = (order.select(cards, TRUMP) for cards in (self.view.hand, self.view.played))
        return {"all": len(order.trumps), "own": len(own), "fallen": len(fallen)}

    @property
    def _tally(self) -> Statement:
        buried = len(self.game.order.select(self.view.bury, TRUMP))
        return self.say("out-sum-buried" if buried else "out-sum", buried=buried)

    def prompt(self) -> Statement:
        return self.say("out-prompt")

    def choices(self) -> Mapping[str, Statement]:
        most = max(figure_of(self.solution) + 1 + self.fingerprint % 3, 5)
        return figure_choices(range(most + 1))

    def explanation(self) -> tuple[Statement, ...]:
        return (self._tally, self.name_trumps_out())

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self._tally)

    def correction(self, answer: Answer) -> Statement:
        is_low = figure_of(answer) < figure_of(self.solution)
        return self.say("out-more" if is_low else "out-fewer")


class WhoIsVoid(OnFelt):
    """Exactly one other player has failed to follow the `suit`."""

    shape = "choice"
    topics = ()

    ask: Literal["who-is-void"]
    suit: GroupName

    def check(self) -> None:
        super().check()
        if len({seat for seat, _, _ in self._failures}) != 1:
            raise content_error("proof.needs-one-void", "suit")

    @property
    def group(self) -> Group:
        return group_named(self.suit)

    @property
    def _failures(self) -> list[tuple[Seat, Card, int]]:
        """Who played which card of another suit, and in which trick."""
        return [
            (Seat(seat), card, number)
            for number, trick in enumerate(self.view.all_tricks, start=1)
            for seat, card, under in trick.plays
            if trick.led is self.group and seat != self.learner and card and not under
            if self.game.order.group(card) is not self.group
        ]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(seat_id(self._failures[0][0]))

    def facts(self) -> Facts:
        return {"suit": self.group}

    def prompt(self) -> Statement:
        return self.say("void-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return seat_choices(clockwise(self.table, self.learner)[1:])

    def explanation(self) -> tuple[Statement, ...]:
        who, card, number = self._failures[0]
        return (self.say("void-shown", who=who, card=card, number=number),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("void-hint"), self.say("void-trick", number=self._failures[0][2]))

    def correction(self, answer: Answer) -> Statement:
        return self.say("void-not", who=seat_of(answer.choice))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        names = ["trump", *(suit.name.lower() for suit in game.order.side_suits)]
        return {**super().dealt(game, rng), "suit": rng.choice(names)}

"""Who takes the trick on the felt, and which cards would take it?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards
from schafkopf.rules.duties import card_refusal
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.tricks import Trick
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import seat_id, seat_of
from schafkopf_tutor.learning.exercises.kinds.basis.felt import OnFelt, unmarked
from schafkopf_tutor.learning.exercises.kinds.basis.parts import part_of
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.kinds.cards.order_reasons import trump_rule, why_beats
from schafkopf_tutor.learning.exercises.kinds.cards.trick_winner import TrickWinner
from schafkopf_tutor.learning.exercises.question import Judgement
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, Misconception, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene
from schafkopf_tutor.shared.scene_builder import view_scene


class WhoTakesIt(OnFelt, FromSeat):
    """``trick-winner`` for the last trick of `play`, with the players around it."""

    shape = "choice"
    topics = ("trick", "order")

    ask: Literal["who-takes-it"]

    def check(self) -> None:
        super().check()
        self.check_view()
        self.check_no_under()
        if self.deal.trick.plays or not self.deal.tricks:
            raise content_error("proof.needs-whole-trick", "play")

    @property
    def trick(self) -> Trick:
        return self.deal.tricks[-1]

    @property
    def held(self) -> Cards:
        return self.trick.cards

    @property
    def _cards(self) -> dict[str, Card]:
        """By the choice that names who played it."""
        return {seat_id(seat): card for seat, card, _ in self.trick.plays if card}

    @cached_property
    def by_card(self) -> TrickWinner:
        return part_of(self, TrickWinner, trick=self.held, traps=self.traps)

    def answer_by(self, model: RuleModel) -> Answer:
        (card,) = self.by_card.answer_by(model).cards
        return Answer(next(choice for choice, it in self._cards.items() if it == card))

    def facts(self) -> Facts:
        return self.by_card.facts()

    def prompt(self) -> Statement:
        return self.say("taker-prompt")

    def choices(self) -> Mapping[str, Statement]:
        cards = self._cards.items()
        return {choice: self.say("taker", who=seat_of(choice), card=it) for choice, it in cards}

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = view_scene(self.view, words, finished_trick=True, aids=solved)
        return replace(scene if solved else unmarked(scene), rows=())

    def explanation(self) -> tuple[Statement, ...]:
        return self.by_card.explanation()

    def hints(self) -> tuple[Statement, ...]:
        return self.by_card.hints()

    def judge(self, answer: Answer) -> Judgement:
        return self.by_card.judge(self._as_card(answer))

    def reply_to(self, idea: Misconception, answer: Answer) -> Statement | None:
        return self.by_card.reply_to(idea, self._as_card(answer))

    def _as_card(self, answer: Answer) -> Answer:
        return Answer(cards=(self._cards[answer.choice or ""],))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {**super().dealt(game, rng), "seat": rng.randrange(game.rules.seats)}


class WinningCards(OnFelt):
    """In last seat: the cards that are allowed and take the trick."""

    shape = "cards"
    topics = ("play", "order")
    answer_rows = ("hand",)
    may_be_none = True

    ask: Literal["winning-cards"]

    def check(self) -> None:
        super().check()
        self.check_no_under()
        if len(self.lying) != self.table.seats - 1:
            raise content_error("proof.needs-last-seat", "play")

    @property
    def lying(self) -> Cards:
        return self.view.trick.cards

    @property
    def held(self) -> Cards:
        return (*self.lying, *self.view.hand)

    @property
    def best(self) -> Card:
        return ENGINE.winner(self.game, self.lying)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=model.takers(self.view.turn, self.lying))

    def facts(self) -> Facts:
        first = self.lying[0]
        return {"first": first, "led": self.game.order.group(first), "best": self.best}

    def prompt(self) -> Statement:
        return self.say("winning-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self._allowed, self.say("winners" if cards else "no-winner", cards=cards))

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self._allowed)

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if card not in self.solution.cards:
                return card_refusal(self.view.turn, card) or why_beats(self.game, self.best, card)
        return self.say("more" if answer.cards else "some", cards=answer.cards)

    @classmethod
    def cards_into_trick(cls, game: Game) -> int:
        return game.rules.seats - 1

    @property
    def _allowed(self) -> Statement:
        legal = ENGINE.legal(self.view.turn, self.lying)
        return self.say("all-allowed" if legal == self.view.hand else "allowed", cards=legal)

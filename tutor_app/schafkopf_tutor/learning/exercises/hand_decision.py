"""Decisions before the play. They need only the learner's own cards."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from schafkopf.cards import Card, spell
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.records.record import Record
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.actions import Action, Phase, parse_action
from schafkopf.rules.contracts import Contract, Level
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.question import Shape
from schafkopf_tutor.shared.content.faults import ContentError, content_error
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import HAND, view_scene


class TalkDecision(Decision):
    shape: ClassVar[Shape] = "choice"
    phase: ClassVar[Phase]
    card_fields: ClassVar[tuple[str, ...]] = (HAND,)

    hand: CardList
    """As dealt."""
    seat: int = 0

    def so_far(self) -> dict[str, Any]:
        """The fields of a record that lead to the decision."""
        raise NotImplementedError

    def unopposed_auction(self) -> str:
        """The learner gets the game, and nobody else wants it."""
        if self.table.has_picking:
            return "pass " * self.seat + "pick"
        return " ".join("play" if it == self.seat else "pass" for it in range(self.table.seats))

    def check(self) -> None:
        self.check_seat(self.seat)
        if (self.seen.phase, self.seen.to_move) != (self.phase, self.seat):
            raise content_error("proof.not-asked", "seat")
        super().check()

    @cached_property
    def seen(self) -> View:
        return self.deal.view(self.seat)

    @cached_property
    def deal(self) -> Deal:
        """With the learner's hand alone."""
        seats = range(self.table.seats)
        hands = tuple(spell(self.hand) if seat == self.seat else None for seat in seats)
        record = Record(rules=self.rules, options=self.options, hands=hands, **self.so_far())
        try:
            return load_deal(record)
        except RuleError as error:
            raise ContentError(explain(error), ("hand",)) from None

    @property
    def can_be_explored(self) -> bool:
        return True

    @property
    def learner(self) -> int:
        return self.seat

    @property
    def holding(self) -> Holding:
        return Holding(self.game.order, self.seen.hand)

    def hand_in(self, contract: Contract, name: Contract | Level) -> Statement:
        """His trumps and losers in `contract`, which the sentence calls `name`."""
        holding = holding_in(self.table, self.seen.hand, contract)
        trumps, losers = holding.describe_trumps(), len(holding.losers)
        return self.say("in-game", game=name, trumps=trumps, losers=losers)

    def action_of(self, answer: Answer) -> Action:
        return parse_action(answer.choice or "pass")

    def answer_for(self, action: Action) -> Answer:
        return Answer(self.code(action))

    def prompt(self) -> Statement:
        return question(self.seen)

    def choices(self) -> Mapping[str, Statement]:
        return {code: action_label(self.seen, action) for code, action in self.candidates.items()}

    def layout(self, words: Wording, solved: bool) -> Scene:
        view, new = self.seen, words("seating.new")
        marks: dict[Card, Mark] = self.marks(solved)
        order = self.game.order
        received = (view.offered,) if view.offered else view.blind
        cards = faces(order.sort(view.hand), order, marks, dict.fromkeys(received, new))
        scene = view_scene(view, words, says=bids_heard(view, words))
        scene = replace(scene, rows=(Row(cards, words("exercise.your-hand"), id=HAND),))
        # Once the learner has the game, the other seats have nothing to tell.
        return replace(scene, felt=None) if view.declarer == self.seat else scene


def bids_heard(view: View, words: Wording) -> dict[int, str]:
    """What the others have said, as long as the auction lasts."""
    moves = (move for move in view.moves if move.phase is view.phase is Phase.AUCTION)
    return {move.seat: words.say(action_label(view, move.action)) for move in moves}

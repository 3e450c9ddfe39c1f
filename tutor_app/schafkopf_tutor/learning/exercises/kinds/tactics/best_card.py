"""Which card is best? The kinds differ in the positions that they take, and so in their drills."""

from dataclasses import replace
from typing import Literal

from schafkopf.cards import Card
from schafkopf.coach.comparison import compare, effect
from schafkopf.knowledge.count import Tracker
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.passage import table_scene
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import HAND

ENDING_TRICKS = 3
_MOST_TRICKS_SHOWN = 4
"""After more, the few cards that are left say the same in less room."""


class CardDecision(Decision, InDeal):
    shape = "card"
    answer_rows = (HAND,)

    @property
    def is_its_kind(self) -> bool:
        return True

    def check(self) -> None:
        self.check_in_play()
        self.check_for_points()
        if not self.is_its_kind:
            raise content_error(f"proof.needs-{self.ask}", "play")
        super().check()

    @property
    def seen(self) -> View:
        return self.view

    @property
    def is_declaring(self) -> bool:
        return self.learner in self.deal.declarers

    def action_of(self, answer: Answer) -> Action:
        return Play(answer.cards[0])

    def answer_for(self, action: Action) -> Answer:
        return Answer(cards=(_card(action),))

    def objection(self, action: Action) -> Statement:
        card = _card(action)
        found = compare(self.view, _card(self.best), card)
        is_plain = found.is_concrete or card == self.view.under
        return self.costed(found.objection if is_plain else effect(self.view, card), action)

    def explanation(self) -> tuple[Statement, ...]:
        said, card = super().explanation(), _card(self.best)
        if self.best == self.usual.action or card == self.view.under:
            return said
        return (self.say("joined", first=effect(self.view, card), second=said[0]),)

    def prompt(self) -> Statement:
        return self.say("card-prompt" if self.view.trick.plays else "lead-prompt")

    def hints(self) -> tuple[Statement, ...]:
        tracker = Tracker(self.view)
        role = "declaring" if self.is_declaring else "defending"
        think = self.say("think-follow" if self.view.trick.plays else f"think-lead-{role}")
        out = self.say("unseen" if tracker.trumps_out else "none-unseen", cards=tracker.trumps_out)
        poor = [action for action in self.candidates.values() if not self.accepts(action)]
        if not poor or len(self.candidates) < 3:
            return (think, out)
        pair = self.game.order.sort((_card(self.best), _card(poor[self.fingerprint % len(poor)])))
        return (think, out, self.say("between", cards=pair))

    def layout(self, words: Wording, solved: bool) -> Scene:
        good = (it for it in self.candidates.values() if solved and self.is_as_good(it))
        marks: dict[Card, Mark] = dict.fromkeys(map(_card, good), "right")
        hand = self.hand_row(words, marks, HAND)
        if len(self.view.tricks) <= _MOST_TRICKS_SHOWN:
            return self.on_felt(words, hand)
        unseen = faces(Tracker(self.view).unseen, self.game.order)
        rows = (Row(unseen, words("ask-best.not-seen"), small=True), hand)
        return replace(table_scene(self.view, words), rows=rows)


class BestCard(CardDecision):
    ask: Literal["best-card"]


class DeclarersLead(CardDecision):
    ask: Literal["declarers-lead"]

    @property
    def is_its_kind(self) -> bool:
        return self.is_declaring and not self.view.trick.plays


class DefendersLead(CardDecision):
    ask: Literal["defenders-lead"]

    @property
    def is_its_kind(self) -> bool:
        return not self.is_declaring and not self.view.trick.plays


class BestFollow(CardDecision):
    ask: Literal["best-follow"]

    @property
    def is_its_kind(self) -> bool:
        return bool(self.view.trick.plays)


class BestDefence(CardDecision):
    ask: Literal["best-defence"]

    @property
    def is_its_kind(self) -> bool:
        return not self.is_declaring


class BestEnding(CardDecision):
    ask: Literal["best-ending"]

    @property
    def is_its_kind(self) -> bool:
        return len(self.view.hand) <= ENDING_TRICKS


def _card(action: Action) -> Card:
    assert isinstance(action, Play) and action.card is not None
    return action.card

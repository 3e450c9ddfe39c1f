"""The decisions of a Hochzeit: whether to take the trump, and which card to give back."""

from collections.abc import Mapping
from typing import Any, Literal

from schafkopf.cards import spell
from schafkopf.rules.actions import Action, GiveBack, Pass, Phase, Take
from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.scene_builder import HAND


class _AfterOffer(TalkDecision):
    """Nobody wants to play a single game, and those asked before the learner have passed."""

    offerer: int

    @property
    def can_be_explored(self) -> bool:
        return False

    def so_far(self) -> dict[str, Any]:
        auction = " ".join(["pass"] * (self.table.seats - 1))
        return {"offerer": self.offerer, "auction": auction, "asking": self.seat}


class BestTake(_AfterOffer):
    phase = Phase.TAKING

    ask: Literal["best-take"]

    def hints(self) -> tuple[Statement, ...]:
        return (Statement("think.taking"), self.say("fact", fact=self.holding.describe()))

    def objection(self, action: Action) -> Statement:
        name = "too-timid" if action == Pass() else "too-bold"
        hand = self.holding.describe(with_voids=False)
        return self.say(name, hand=hand, win=self.chance(Take()) or 0)

    def explanation(self) -> tuple[Statement, ...]:
        win = self.chance(Take())
        chance = () if win is None else (self.say("own-chance", win=win),)
        return (*super().explanation(), *chance)


class BestGiveBack(_AfterOffer):
    shape = "card"
    answer_rows = (HAND,)
    card_fields = (HAND, "offered")
    phase = Phase.GIVING_BACK

    ask: Literal["best-give-back"]
    offered: CardList

    def so_far(self) -> dict[str, Any]:
        taken = {"contract": "hochzeit", "declarer": self.seat, "offered": spell(self.offered)}
        return {**super().so_far(), **taken}

    def action_of(self, answer: Answer) -> Action:
        return GiveBack(answer.cards[0])

    def answer_for(self, action: Action) -> Answer:
        assert isinstance(action, GiveBack) and action.card
        return Answer(cards=(action.card,))

    def choices(self) -> Mapping[str, Statement]:
        return {}

    def hints(self) -> tuple[Statement, ...]:
        return (Statement("think.giving-back"), self.say("fact", fact=self.holding.describe()))

    def objection(self, action: Action) -> Statement:
        card = self.answer_for(action).cards[0]
        left = tuple(other for other in self.holding.suits[card.suit] if other != card)
        name = "gives-an-ace" if card in self.holding.aces else "gives-part-of-a-suit"
        if not left and card not in self.holding.aces:
            name = "gives-another-card"
        return self.costed(self.say(name, card=card, suit=card.suit, left=left), action)

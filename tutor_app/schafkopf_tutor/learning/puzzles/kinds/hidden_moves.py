"""The best card, the best game and the best bury."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.cards import count_points, spell
from schafkopf.coach import counterexample, is_ready
from schafkopf.coach.comparison import Tactic, compare
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Action, Announce, Bury, Phase, Play
from schafkopf.rules.facts import Seat, Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.kinds.tactics.best_card import CardDecision
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.learning.puzzles.kinds.hidden import Hidden
from schafkopf_tutor.learning.puzzles.kinds.proved import Refutation
from schafkopf_tutor.learning.puzzles.kinds.scenes import named_tricks
from schafkopf_tutor.learning.puzzles.temptation import tempting_card
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Row, Scene


class HiddenCard(Hidden, CardDecision):
    ask: Literal["hidden-card"]

    @cached_property
    def rival(self) -> Play:
        assert self.proof is not None
        poor = (
            card for card in self.view.legal_cards() if self.code(Play(card)) in self.proof.poor
        )
        return Play(tempting_card(self.view, tuple(poor)))

    @cached_property
    def tactic(self) -> Tactic | None:
        if not (self.proof and self.proof.poor and self.rival.card):
            return None
        return compare(self.view, self.model_answer.cards[0], self.rival.card).tactic

    def answer_by(self, model: RuleModel) -> Answer:
        good = (self.candidates[code] for code in self.proof.good) if self.proof else (self.best,)
        return Answer(cards=tuple(self.answer_for(action).cards[0] for action in good))

    def fits(self, given: Answer, expected: Answer) -> bool:
        return len(given.cards) == 1 and given.cards[0] in expected.cards

    def hints(self) -> tuple[Statement, ...]:
        think, out, *choice = super().hints()
        return (out, self.tactic.hint if self.tactic else think, *choice)

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = super().layout(words, solved)
        return replace(scene, rows=scene.rows[-1:])

    def history(self, words: Wording) -> tuple[Row, ...]:
        return tuple(named_tricks(self.view, words))

    def plain_reason(self) -> Statement:
        return self.tactic.move if self.tactic else super().plain_reason()

    def refutation(self, moves: Sequence[Answer], wrong: Answer) -> Refutation | None:
        card = wrong.cards[0]
        if not is_ready() or card not in self.view.legal_cards():
            return None
        found = counterexample(self.assessment, card)
        caption = Statement("ask-hidden.refuted", card=card)
        return Refutation(found.deal, found.wrong, caption, is_imagined=True) if found else None

    def title(self) -> Statement:
        trick = self.view.trick
        if trick.best is None or trick.best.card is None:
            return Statement("ask-hidden.title-lead", number=len(self.view.tricks) + 1)
        name = "title-rich" if trick.points >= FAT else "title-follow"
        return Statement(f"ask-hidden.{name}", card=trick.best.card, points=trick.points)

    def story(self) -> Statement:
        role = "partner" if self.is_declaring else "defender"
        role = "declarer" if self.learner == self.declarer else role
        who = Statement(f"ask-hidden.you-{role}", who=Seat(self.declarer or 0))
        return Statement("ask-hidden.story", role=who, tricks=len(self.view.hand))


class HiddenTalk(Hidden, TalkDecision):
    among: Annotated[tuple[str, ...], Field(min_length=2, max_length=6)]
    """The answers on offer. Among all games or buries, some are always nearly as good."""

    def is_offered(self, action: Action) -> bool:
        return self.code(action) in self.among

    def result_of(self, action: Action) -> Statement:
        """The hand that `action` leaves to play with."""
        raise NotImplementedError

    def objection(self, action: Action) -> Statement:
        return self.costed(self.result_of(action), action)

    def plain_reason(self) -> Statement:
        return self.say(
            "joined", first=self.result_of(self.best), second=self.result_of(self.rival)
        )

    def coachs_reason(self) -> Statement | None:
        """The coach would compare answers that are not on offer."""
        return None

    def title(self) -> Statement:
        return Statement(f"ask-hidden.title-{self.ask}")

    def story(self) -> Statement:
        return Statement(f"ask-hidden.story-{self.ask}", count=len(self.among))


class HiddenGame(HiddenTalk):
    phase = Phase.ANNOUNCING

    ask: Literal["hidden-game"]

    def so_far(self) -> dict[str, Any]:
        return {"auction": self.unopposed_auction()}

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("think-game"), self.say("think-solo"), self.say("think-wenz"))

    def result_of(self, action: Action) -> Statement:
        assert isinstance(action, Announce)
        holding = holding_in(self.table, self.seen.hand, action.contract)
        own = self.hand_in(action.contract, action.contract)
        out = [card for card in holding.order.trumps if card not in holding.trumps]
        if not out:
            return own
        return Statement("ask-hidden.trumps-against", own=own, count=len(out), top=out[0])


class HiddenBury(HiddenTalk):
    phase = Phase.BURYING

    ask: Literal["hidden-bury"]
    blind: CardList

    def so_far(self) -> dict[str, Any]:
        said = self.unopposed_auction()
        return {"auction": said, "blind": spell(self.blind), "contract": self.contract.code}

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("think-bury"), self.say("think-bury-more"))

    def result_of(self, action: Action) -> Statement:
        assert isinstance(action, Bury)
        kept = [card for card in self.seen.hand if card not in action.cards]
        fail = tuple(card for card in kept if not self.seen.order.is_trump(card))
        return Statement(
            "ask-hidden.bury-leaves" if fail else "ask-hidden.bury-leaves-trumps",
            cards=action.cards,
            points=count_points(action.cards),
            fail=fail,
        )

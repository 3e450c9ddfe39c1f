"""What may the picker bury?"""

from itertools import combinations
from random import Random
from typing import Any, ClassVar, Literal

from schafkopf.cards import Card, Cards, count_points
from schafkopf.rules.calls import bury_refusal, call_refusal
from schafkopf.rules.facts import Fact, Statement, in_words
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import announced, picker_call
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.talk.picker_call import WithBlind
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel, Topic
from schafkopf_tutor.shared.content.faults import ContentError, content_error
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces


class _AboutBury(WithBlind):
    section = "ask-bury"
    topics: ClassVar[tuple[Topic, ...]] = ("hold-card",)

    def check(self) -> None:
        super().check()
        if not self.game.contract.has_sides:
            raise content_error("content-blind.needs-picker", "contract")
        call = announced(self.table, self.held, self.contract)
        if why := call_refusal(self.table, self.held, call):
            raise ContentError(why, ("hand",))

    @property
    def _own(self) -> Cards:
        """The cards of the called suit of which one must stay."""
        if self.game.kept_ace:
            return (self.game.kept_ace,)
        called = self.game.called if self.game.has_hold_card else None
        return self.order.sort(self.order.select(self.held, called.suit)) if called else ()

    def facts(self) -> Facts:
        facts: dict[str, Fact] = {"own": self._own, "count": in_words(self.table.blind_size)}
        if called := self.game.called:
            facts.update(called=called, suit=called.suit)
        return facts

    def layout(self, words: Wording, solved: bool) -> Scene:
        called = self.game.called
        name = words.say(self.say("you-call")) if called else words.label(self.contract)
        return Scene(banner=(name,), rows=self.rows(words, solved))

    def duty(self) -> Statement:
        return self.say("keep-ace" if self.game.kept_ace else "keep-one" if self._own else "free")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        hand, contract = picker_call(game, rng)
        return {"hand": hand, "contract": contract}


class BuryMost(_AboutBury):
    """Only fail cards, worth as much as the rules allow."""

    shape = "cards"
    answer_rows = ("hand",)

    ask: Literal["bury"]

    def check(self) -> None:
        super().check()
        if not self.solution.cards:
            raise content_error("content-blind.too-few-fail-cards", "hand")

    def answer_by(self, model: RuleModel) -> Answer:
        fail = (card for card in self.order.sort(self.hand) if not self.order.is_trump(card))
        buries = combinations(fail, self.table.blind_size)
        allowed = (bury for bury in buries if model.may_bury(self.game, self.hand, bury))
        return Answer(cards=max(allowed, key=count_points, default=()))

    def fits(self, given: Answer, expected: Answer) -> bool:
        def outcome(cards: Cards) -> tuple[object, ...]:
            has_trump = any(map(self.order.is_trump, cards))
            is_allowed = ENGINE.may_bury(self.game, self.hand, cards)
            return (len(cards), count_points(cards), has_trump, is_allowed)

        return outcome(given.cards) == outcome(expected.cards)

    def prompt(self) -> Statement:
        return self.say("prompt")

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        return (self.hand_row(words, self.marks(solved)),)

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        most = self.say("most", cards=cards, points=count_points(cards))
        said = [most]
        if self._own:
            said.append(self.duty())
        return tuple(said)

    def hints(self) -> tuple[Statement, ...]:
        return (self.duty(), self.say("hint-points", points=count_points(self.solution.cards)))

    def correction(self, answer: Answer) -> Statement:
        if why := bury_refusal(self.game, self.hand, answer.cards):
            return why
        if trump := next(filter(self.order.is_trump, answer.cards), None):
            return self.say("is-trump", card=trump)
        return self.say("too-few", cards=answer.cards, points=count_points(answer.cards))

    @property
    def is_dull(self) -> bool:
        return not count_points(self.solution.cards)


class MayBury(YesOrNo, _AboutBury):
    card_fields = ("hand", "bury")

    ask: Literal["may-bury"]
    bury: CardList
    """Set apart from `hand`."""

    def is_allowed(self, model: RuleModel) -> bool:
        return model.may_bury(self.game, self.held, self.bury)

    def prompt(self) -> Statement:
        return self.say("may-prompt", cards=self.bury)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        mark: Mark = "right" if self.is_allowed(ENGINE) else "wrong"
        marks: dict[Card, Mark] = dict.fromkeys(self.bury if solved else (), mark)
        kept = faces(self.order.sort(self.hand), self.order)
        bury = faces(self.bury, self.order, marks)
        return (
            Row(kept, words.say(self.say("kept")), id="hand"),
            Row(bury, words.say(self.say("buried")), id="bury", small=True),
        )

    def explanation(self) -> tuple[Statement, ...]:
        if why := bury_refusal(self.game, self.held, self.bury):
            return (why,)
        kept = tuple(card for card in self._own if card in self.hand)
        said = [self.say("allowed")]
        if kept:
            said.append(self.say("still-held", cards=kept))
        return tuple(said)

    def hints(self) -> tuple[Statement, ...]:
        return (self.duty(),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        hand, contract = picker_call(game, rng)
        size = game.rules.blind_size
        bury = sample(hand[-2 * size :], size, rng)
        kept = tuple(card for card in hand if card not in bury)
        return {"hand": kept, "bury": bury, "contract": contract}

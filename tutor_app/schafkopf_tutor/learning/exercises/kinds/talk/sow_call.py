"""Which sows may this hand call?"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import NONE, Question
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import SOWS, RuleModel, sow_refusal
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces


class CallableSows(Question):
    section = "ask-call"
    shape = "cards"
    topics = ("call",)
    card_fields = ("hand",)
    answer_rows = ("sows",)
    may_be_none = True

    ask: Literal["callable-sows"]
    hand: CardList

    def check(self) -> None:
        if self.table.partnering is not Partnering.SOW or self.contract.level != ANY_SAUSPIEL.level:
            raise invalid("needs-sauspiel", "contract")
        check_count(self.hand, self.table.hand_size, "hand")

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=tuple(s for s in SOWS if model.may_call(self.table, self.hand, s)))

    def prompt(self) -> Statement:
        return self.say("prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {NONE: self.say("none")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        marks: dict[Card, Mark] = dict.fromkeys(SOWS if solved else (), "dim")
        hand = Row(faces(order.sort(self.hand), order), words("exercise.your-hand"), id="hand")
        sows = faces(SOWS, marks=marks | self.marks(solved))
        return (hand, Row(sows, words("ask-call.sows"), id="sows", small=True))

    def explanation(self) -> tuple[Statement, ...]:
        plain = (sow for sow in SOWS if not self.game.order.is_trump(sow))
        said = [*map(self._verdict, plain)]
        if not self.solution.cards:
            said.append(self.say("gesperrt"))
        return tuple(said)

    def hints(self) -> tuple[Statement, ...]:
        order = self.game.order
        plain = order.sort(card for card in self.hand if not order.is_trump(card))
        look = self.say("hint-plain" if plain else "hint-only-trumps", cards=plain)
        return (self.say("hint-rule"), look)

    def correction(self, answer: Answer) -> Statement:
        if wrong := [sow for sow in answer.cards if sow not in self.solution.cards]:
            return self._verdict(wrong[0])
        if answer.cards:
            return self.say("more", cards=answer.cards)
        return self.say("not-gesperrt", card=self._suit_of(self.solution.cards[0])[0])

    def _verdict(self, sow: Card) -> Statement:
        why = sow_refusal(self.table, self.hand, sow)
        name = why.id if why else "may-call"
        strays = tuple(card for card in self.hand if card.suit is sow.suit)
        if name == "call-needs-the-suit" and strays:
            return self.say("only-trumps-of-suit", sow=sow, suit=sow.suit, cards=strays)
        return self.say(name, sow=sow, suit=sow.suit, cards=self._suit_of(sow))

    def _suit_of(self, sow: Card) -> Cards:
        return self.game.order.sort(self.game.order.select(self.hand, sow.suit))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        trumps = sample(game.order.trumps, game.rules.hand_size - rng.randint(2, 4), rng)
        plain = (card for card in game.rules.deck if not game.order.is_trump(card))
        return {"hand": trumps + sample(plain, game.rules.hand_size - len(trumps), rng)}

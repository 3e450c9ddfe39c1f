"""What is trump, and what beats what?"""

from itertools import pairwise
from random import Random
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from schafkopf.cards import Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.learning.exercises.kinds.cards.order_reasons import (
    ranking,
    trump_rule,
    why_beats,
    why_trump,
)
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, RuleModel, Topic
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces


class AboutOrder(AtAnyTable):
    section = "ask-order"
    topics: ClassVar[tuple[Topic, ...]] = ("american-order", "order")

    def layout(self, words: Wording, solved: bool) -> Scene:
        # Which sow was called makes no difference to the order.
        contract = self.game.contract
        is_sauspiel = contract.called and not self.is_american
        name = words.label(contract.level) if is_sauspiel else self.game_name(words)
        return Scene(banner=(name,), rows=self.rows(words, solved))


class AboutCards(AboutOrder):
    card_fields = ("cards",)
    answer_rows = ("cards",)

    cards: CardList
    declarer: Annotated[int | None, Field(exclude=True)] = None
    """Whom the story names, counted from the learner. It is no part of what is asked."""

    def check(self) -> None:
        self.check_seat(self.declarer or 0, "declarer")
        if len(self.cards) < 2:
            most = len(self.table.deck)
            raise invalid("card-count", "cards", least=2, most=most, found=len(self.cards))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        if solved:
            return (Row(faces(order.sort(self.cards), order, self.marks(solved)), id="cards"),)
        return (Row(faces(self.mixed(self.cards)), id="cards"),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"cards": sample(game.rules.deck, game.rules.hand_size, rng)}

    @property
    def trumps(self) -> Cards:
        return self.trumps_by(ENGINE)

    def trumps_by(self, model: RuleModel) -> Cards:
        order = model.order(self.game)
        return order.sort(order.select(self.cards, TRUMP))

    @property
    def is_dull(self) -> bool:
        return len(self.trumps) < 2


class Trumps(AboutCards):
    shape = "cards"
    may_be_none = True

    ask: Literal["trumps"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=self.trumps_by(model))

    def prompt(self) -> Statement:
        return self.say("trumps-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        found = self.say("trumps-here" if self.trumps else "no-trumps-here", cards=self.trumps)
        return (trump_rule(self.game), found)

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self.say("hint-count", count=len(self.trumps)))

    def correction(self, answer: Answer) -> Statement:
        if wrong := [card for card in answer.cards if card not in self.trumps]:
            return why_trump(self.game, wrong[0])
        missed = len(self.trumps) - len(answer.cards)
        return self.say(
            "more-trumps" if answer.cards else "some-trumps", cards=answer.cards, count=missed
        )


class HighestTrump(AboutCards):
    shape = "card"

    ask: Literal["highest-trump"]

    def check(self) -> None:
        super().check()
        if not self.trumps:
            raise invalid("no-trump", "cards", game=self.game.contract)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=self.trumps_by(model)[:1])

    def prompt(self) -> Statement:
        return self.say("highest-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        best, *others = self.trumps
        if not others:
            return (self.say("only-trump", card=best), trump_rule(self.game))
        return (self.say("highest", card=best), why_beats(self.game, best, others[0]))

    def hints(self) -> tuple[Statement, ...]:
        return (
            ranking(self.game, self.trumps),
            self.say("trumps-here", cards=self.mixed(self.trumps)),
        )

    def correction(self, answer: Answer) -> Statement:
        card = answer.cards[0]
        if card not in self.trumps:
            return why_trump(self.game, card)
        return self.say("higher-trumps", card=card, count=self.trumps.index(card))


class Order(AboutCards):
    shape = "order"

    ask: Literal["order"]

    def check(self) -> None:
        super().check()
        order = self.game.order
        plain = [card for card in self.cards if not order.is_trump(card)]
        for first, second in pairwise(plain):
            if first.suit is not second.suit:
                raise invalid("no-order", "cards", first=first, second=second)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=model.order(self.game).sort(self.cards))

    def prompt(self) -> Statement:
        return self.say("order-prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        is_plain = not self.trumps and "contract" not in self.model_fields_set
        return Scene(rows=self.rows(words, solved)) if is_plain else super().layout(words, solved)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        if not solved:
            return super().rows(words, solved)
        places = {card: str(place) for place, card in enumerate(self.solution.cards, start=1)}
        return (Row(faces(places, self.game.order, notes=places), id="cards"),)

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self.say("in-order", cards=cards), ranking(self.game, cards))

    def hints(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (ranking(self.game, cards), self.say("hint-first", card=cards[0]))

    def correction(self, answer: Answer) -> Statement:
        beats = self.game.order.beats
        low, high = next(pair for pair in pairwise(answer.cards) if beats(pair[1], pair[0]))
        return self.say("swapped", low=low, high=high, why=why_beats(self.game, high, low))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"cards": sample(game.order.trumps or game.rules.deck[:8], 5, rng)}

    @property
    def is_dull(self) -> bool:
        return False

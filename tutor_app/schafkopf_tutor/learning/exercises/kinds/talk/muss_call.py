"""Which cards may the holder of the Eichel Ober call when all have passed?"""

from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules import muss
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import AllPass
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces


class MussCalls(Question):
    section = "ask-muss"
    shape = "cards"
    topics = ("call",)
    card_fields = ("hand",)
    answer_rows = ("calls",)

    ask: Literal["muss-calls"]
    hand: CardList

    def check(self) -> None:
        if self.table.all_pass is not AllPass.MUSS:
            raise content_error("content-blind.needs-option", "options", name="all_pass: muss")
        check_count(self.hand, self.table.hand_size, "hand")
        if muss.MUSS_CARD not in self.hand:
            raise content_error("ask-muss.needs-the-ober", "hand")

    @property
    def _offered(self) -> Cards:
        return tuple(c for rank in muss.CALLED_RANKS for c in muss.side_cards(self.table, rank))

    def answer_by(self, model: RuleModel) -> Answer:
        rules, hand = self.table, self.hand
        allowed = muss.callable_cards(rules, hand)
        # Whoever is gesperrt has rules of his own, which the usual misconceptions do not touch.
        sows = () if is_gesperrt(rules, hand) else muss.side_cards(rules, Rank.ACE)
        believed = tuple(sow for sow in sows if model.may_call(rules, hand, sow))
        return Answer(cards=believed or allowed)

    def prompt(self) -> Statement:
        return self.say("prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        marks: dict[Card, Mark] = dict.fromkeys(self._offered if solved else (), "dim")
        hand = Row(faces(order.sort(self.hand), order), words("exercise.your-hand"), id="hand")
        calls = faces(self._offered, marks=marks | self.marks(solved))
        return (hand, Row(calls, words("ask-muss.cards"), id="calls", small=True))

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        if not is_gesperrt(self.table, self.hand):
            return (self.say("as-usual", cards=cards),)
        return (self.say(f"gesperrt-{cards[0].rank.name.lower()}", cards=cards),)

    def hints(self) -> tuple[Statement, ...]:
        is_free = not is_gesperrt(self.table, self.hand)
        return (self.say("hint-rule"), self.say("hint-free" if is_free else "hint-gesperrt"))

    def correction(self, answer: Answer) -> Statement:
        calls = (Announce(muss.calling(self.table, card)) for card in answer.cards)
        refusals = (muss.call_refusal(self.table, self.hand, call) for call in calls)
        if refusal := next(filter(None, refusals), None):
            # The engine would go on to name the right cards.
            return Statement(refusal.key, **{**refusal.facts, "instead": self.say("look-again")})
        return self.say("more")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        """Mostly gesperrt: sows, cards beside them, and trumps."""
        rules, order = game.rules, game.order
        sows = sample(muss.side_cards(rules, Rank.ACE), rng.randint(1, 3), rng)
        suits = [sow.suit for sow in sows] if rng.random() < 0.7 else list(order.side_suits)
        beside = [card for suit in suits for card in order.members(suit)[1:]]
        fixed = (muss.MUSS_CARD, *sows, *sample(beside, 2, rng))
        trumps = (card for card in order.trumps if card not in fixed)
        return {"hand": (*fixed, *sample(trumps, rules.hand_size - len(fixed), rng))}

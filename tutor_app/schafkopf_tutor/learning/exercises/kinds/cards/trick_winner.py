"""Which card takes the trick?"""

from random import Random
from typing import Any, Literal

from schafkopf.cards import Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.under import may_go_under, noted_under
from schafkopf_tutor.learning.exercises.kinds.cards.order import AboutOrder
from schafkopf_tutor.learning.exercises.kinds.cards.order_reasons import trump_rule, why_beats
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Row, faces


class TrickWinner(AboutOrder):
    shape = "card"
    topics = ("american-play", "american-order", "trick", "order")
    card_fields = ("trick",)
    answer_rows = ("trick",)

    ask: Literal["trick-winner"]
    trick: CardList
    under: CardList = ()
    """The card of the trick that the picker played face down."""

    def check(self) -> None:
        check_count(self.trick, self.table.seats, "trick")
        if not self.under:
            return
        if self.under[0] not in self.trick:
            raise content_error(
                "content-blind.not-among", "under", card=self.under[0], name="trick"
            )
        is_due = self._led is self.game.called_group and self.game.called in self._open
        if not (may_go_under(self.game) and is_due and len(self.under) == 1):
            raise content_error("content-blind.no-under", "under")

    @property
    def _open(self) -> Cards:
        return tuple(card for card in self.trick if card not in self.under)

    @property
    def _led(self) -> Group:
        first, called = self.trick[0], self.game.called_group
        return called if called and first in self.under else self.game.order.group(first)

    @property
    def has_special_rule(self) -> bool:
        return bool(self.under)

    def answer_by(self, model: RuleModel) -> Answer:
        if self.under:
            return Answer(cards=(model.winner_despite_under(self.game, self.trick, *self.under),))
        return Answer(cards=(model.winner(self.game, self.trick),))

    def facts(self) -> Facts:
        facts: Facts = {"first": self.trick[0], "led": self._led}
        return {**facts, "under": self.under[0], "suit": self._led} if self.under else facts

    def prompt(self) -> Statement:
        return self.say("trick-prompt")

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        # Seeing what is trump is half of the question.
        order = self.game.order if solved else None
        label = words.say(self.say("trick-label"))
        cards = noted_under(faces(self.trick, order, self.marks(solved)), self.under, words)
        return (Row(cards, label, id="trick"),)

    def explanation(self) -> tuple[Statement, ...]:
        order, (best,) = self.game.order, self.solution.cards
        rivals = order.sort(c for c in order.select(self._open, order.group(best)) if c != best)
        if order.is_trump(best):
            name = "wins-highest-trump" if rivals else "wins-only-trump"
        else:
            name = "wins-highest-of-suit" if rivals else "wins-unfollowed"
        reasons = [why_beats(self.game, best, low) for low in rivals[:1]]
        under = [self.say("under")] if self.under else []
        return (*under, self.say(name, card=best), *reasons)

    def hints(self) -> tuple[Statement, ...]:
        trumps = self.game.order.select(self._open, TRUMP)
        look = self.say("trumps-here", cards=trumps) if trumps else self.say("hint-no-trump")
        return (self.say("hint-trick", rule=trump_rule(self.game)), look)

    def correction(self, answer: Answer) -> Statement:
        order, card, (best,) = self.game.order, answer.cards[0], self.solution.cards
        if card in self.under:
            return self.say("under")
        if order.group(card) is order.group(best):
            return self.say("beaten-in-group", card=card, group=order.group(card))
        return self.say("beaten-by-trump" if order.is_trump(best) else "off-suit", card=card)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        deck = game.rules.deck
        first = rng.choice(deck)
        # Most players can follow suit.
        alike = sample(game.order.members(game.order.group(first)), 2, rng)
        if game.kept_ace and game.called:
            first = rng.choice(game.order.members(game.called.suit))
            alike = (game.called, game.kept_ace)
        others = dict.fromkeys((first, *alike, *sample(deck, len(deck), rng)))
        rest = list(others)[1 : game.rules.seats]
        return {"trick": (first, *sample(rest, len(rest), rng))}

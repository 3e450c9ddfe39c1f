"""The rules as somebody understands them: rightly, or with one misconception."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.knowledge.sides import sides
from schafkopf.rules.actions import Announce
from schafkopf.rules.bill import Line, price, share_out
from schafkopf.rules.calls import call_refusal
from schafkopf.rules.duties import Turn, legal_cards
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import CardOrder
from schafkopf.rules.results import Runners, Verdict, runners, verdict
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.tricks import trick_of
from schafkopf.rules.view import View
from schafkopf_tutor.learning.exercises.rule_model_blind import BlindRuleModel
from schafkopf_tutor.learning.exercises.rule_model_talk import TalkRuleModel

Topic = str
"""The rule that a misconception gets wrong, such as ``order`` or ``runners``."""
Facts = Mapping[str, Fact]
SOWS: Cards = tuple(Card(suit, Rank.ACE) for suit in Suit)


def sow_refusal(rules: Rules, hand: Cards, sow: Card) -> Statement | None:
    return call_refusal(rules, hand, Announce(rules.calling(sow)))


def called_cards(turn: Turn) -> Cards:
    """The player's cards of the called suit, if the called card is among them."""
    game, group = turn.game, turn.game.called_group
    return game.order.select(turn.hand, group) if group and game.called in turn.hand else ()


def with_rules(game: Game, **changes: Any) -> Game:
    return Game(replace(game.rules, **changes), game.contract)


@dataclass(frozen=True)
class _Reordered(Game):
    believed: CardOrder

    @cached_property
    def order(self) -> CardOrder:
        return self.believed


class RuleModel(TalkRuleModel, BlindRuleModel):
    """Each method asks the engine. A misconception overrides one of them."""

    def points(self, card: Card) -> int:
        return card.points

    def order(self, game: Game) -> CardOrder:
        return game.order

    def winner(self, game: Game, trick: Cards) -> Card:
        return trick[trick_of(self._played(game), trick).winner]

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        """`lying` are the cards already in the trick."""
        game = self._played(turn.game)
        led = turn.led if game is turn.game else trick_of(game, lying).led
        return legal_cards(turn._replace(game=game, led=led))

    def takers(self, turn: Turn, lying: Cards) -> Cards:
        """In last seat: the cards that are allowed and take the trick, from the highest."""
        legal = turn.game.order.sort(set(self.legal(turn, lying)))
        return tuple(card for card in legal if self.winner(turn.game, (*lying, card)) == card)

    def may_call(self, rules: Rules, hand: Cards, sow: Card) -> bool:
        return sow_refusal(rules, hand, sow) is None

    def partner(self, view: View) -> int | None:
        return sides(view).partner

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        """Without `tricks`, each side has taken some."""
        return verdict(game, points, 1 if tricks is None else tricks)

    def verdict_after(self, kontras: int, game: Game, points: int, tricks: int | None) -> Verdict:
        """No call moves the thresholds."""
        return self.verdict(game, points, tricks)

    def runners(self, game: Game, declarer: Cards, partner: Cards) -> Runners:
        return runners(self._played(game), declarer + partner)

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        return price(game, result, run)

    def payout(self, value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
        return share_out(value, seats, side)

    def _played(self, game: Game) -> Game:
        order = self.order(game)
        return game if order is game.order else _Reordered(game.rules, game.contract, order)


ENGINE = RuleModel()


@dataclass(frozen=True)
class Case:
    """What a reply can speak of."""

    game: Game
    cards: Cards = ()
    """Those on which the answer went wrong come first."""
    facts: Facts = field(default_factory=dict)

    def first(self, test: Callable[[Card], bool]) -> Facts | None:
        return next(({"card": card} for card in self.cards if test(card)), None)

    def regrouped(self, believed: CardOrder) -> Facts | None:
        """A card that `believed` puts into the wrong suit."""
        return self.first(lambda card: self.game.order.group(card) is not believed.group(card))


class Misconception(RuleModel):
    """A wrong rule. Its reply is the entry `id` of the catalogue `section`."""

    id: ClassVar[str]
    """Stored with attempts, so it never changes."""
    topic: ClassVar[Topic]
    section: ClassVar[str] = "misconception"

    def evidence(self, case: Case) -> Facts | None:
        """The cards that show the mistake; None if this case has none."""
        return case.first(lambda _: True) or {}

    def reply(self, case: Case) -> Statement | None:
        evidence = self.evidence(case)
        if evidence is None:
            return None
        facts = {"game": case.game.contract, **case.facts, **evidence}
        return Statement(f"{self.section}.{self.id}", **facts)

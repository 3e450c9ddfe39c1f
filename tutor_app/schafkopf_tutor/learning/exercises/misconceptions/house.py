"""Habits from the usual games and the usual table, where a house rule differs."""

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules.bill import Line
from schafkopf.rules.contracts import Goal
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH, Turn, legal_cards
from schafkopf.rules.game import Game
from schafkopf.rules.order import CardOrder
from schafkopf.rules.presets import load_rules
from schafkopf.rules.results import Runners, Verdict
from schafkopf_tutor.learning.exercises.misconceptions.order import (
    WrongRanking,
    WrongTrumps,
    order_with,
)
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, Misconception, with_rules

_SECTION = "misconception-talk"
_USUAL = load_rules()


class UnterIsAlwaysTrump(WrongTrumps):
    id = "unter-is-always-trump"
    section = _SECTION

    def order(self, game: Game) -> CardOrder:
        ranks = dict.fromkeys((*game.contract.trump_ranks, Rank.UNTER))
        return order_with(game, ranks, game.contract.trump_suit)


class TrumpPictureStaysHigh(WrongRanking):
    id = "trump-picture-stays-high"
    section = _SECTION

    def height(self, game: Game, card: Card) -> float:
        order, ranks = game.order, game.contract.trump_ranks
        if order.is_trump(card) and card.rank in {Rank.OBER, Rank.UNTER} - set(ranks):
            return order.place(Card(card.suit, Rank.ACE)) - 0.5
        return order.place(card)


class BettelTenStaysHigh(WrongRanking):
    id = "bettel-ten-stays-high"
    section = _SECTION

    def height(self, game: Game, card: Card) -> float:
        return card.rank if game.contract.goal is Goal.NO_TRICK else game.order.place(card)


class _Habit(Misconception):
    section = _SECTION


class ThreeMayRunInShortDeck(_Habit):
    id = "three-may-run-in-short-deck"
    topic = "play"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        game, group = turn.game, turn.game.called_group
        is_short = game.rules.ladder and not game.rules.may_run_away
        count = len(game.order.select(turn.hand, group)) if group else 0
        may_run = is_short and not lying and count == RUNNING_AWAY_LENGTH - 1
        return turn.hand if may_run else legal_cards(turn)


class SowAlwaysFalls(_Habit):
    id = "sow-always-falls"
    topic = "play"

    def legal(self, turn: Turn, lying: Cards) -> Cards:
        strict = with_rules(turn.game, withhold_sow=False)
        return legal_cards(turn._replace(game=strict))


class UsualPricesEverywhere(_Habit):
    id = "usual-prices-everywhere"
    topic = "price"

    def price(self, game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
        believed = with_rules(game, tariff=_USUAL.tariff) if game.rules.ladder else game
        return super().price(believed, result, run)

    def evidence(self, case: Case) -> Facts | None:
        return case.game.rules.tariff.model_dump()


class UsualSchneiderEverywhere(_Habit):
    id = "usual-schneider-everywhere"
    topic = "result"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        usual = with_rules(
            game,
            declarers_schneider_at=_USUAL.declarers_schneider_at,
            defenders_schneider_at=_USUAL.defenders_schneider_at,
        )
        return super().verdict(usual if game.rules.ladder else game, points, tricks)

    def evidence(self, case: Case) -> Facts | None:
        rules = case.game.rules
        return {
            "declarers_free": (rules.declarers_schneider_at or 0) + 1,
            "defenders_free": rules.defenders_schneider_at + 1,
        }


class EmptyTrickAlwaysSaves(_Habit):
    id = "empty-trick-always-saves"
    topic = "result"

    def verdict(self, game: Game, points: int, tricks: int | None) -> Verdict:
        believed = with_rules(game, schwarz=game.rules.schwarz and _USUAL.schwarz)
        return super().verdict(believed, points, tricks)

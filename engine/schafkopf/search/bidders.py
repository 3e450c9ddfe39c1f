"""How people bid: a model that is fitted to real games of Schafkopf with the long deck.

A player first weighs each Solo and the Wenz against playing none of them. If he plays none, he
weighs a Sauspiel against a pass, and then chooses a sow.
"""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from schafkopf.cards import LONG_DECK
from schafkopf.maxims.hands import Yardstick
from schafkopf.rules.contracts import Contract, Level, contracts_at
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf.search import gauges
from schafkopf.search.kernels.layout import Array, Record
from schafkopf.search.translation import Encoding

WEIGHTS = files("schafkopf.search") / "bidders.json"
_TIE_BREAK = 0.001


class Taste(NamedTuple):
    """What people ask of a hand for one kind of game."""

    yardstick: Yardstick
    bars: tuple[float, ...]
    """By seat, the strength at which they are as likely to play as not."""
    slope: float
    """What one more trump adds to the logarithm of the odds."""


class Model(NamedTuple):
    tastes: dict[str, Taste]
    """By the code of the game's level."""
    call: Array
    """The weights of `call_features`."""


class Wishes(NamedTuple):
    """For each hand, the chance that a player who may choose freely wants each game."""

    games: dict[Contract, Array]
    passing: Array

    def at_least(self, rules: Rules, least: Level) -> Array:
        allowed = rules.ladder[rules.ladder.index(least) :]
        chances = [chance for game, chance in self.games.items() if game.level in allowed]
        return sum(chances, np.zeros_like(self.passing))


@cache
def model() -> Model:
    stored = json.loads(WEIGHTS.read_text("utf-8"))
    tastes = {
        level: Taste(Yardstick(tuple(it["tops"]), *it["extras"]), tuple(it["bars"]), it["slope"])
        for level, it in stored["tastes"].items()
    }
    return Model(tastes, np.array(stored["call"]))


def covers(rules: Rules) -> bool:
    return not rules.has_picking and rules.deck == LONG_DECK


def single_games(rules: Rules) -> tuple[Contract, ...]:
    """Those that the real games tell of."""
    levels = (level for level in rules.ladder[1:] if level.code in model().tastes)
    return tuple(game for level in levels for game in contracts_at(level))


def calls(rules: Rules) -> tuple[Contract, ...]:
    return tuple(rules.calling(cards[0]) for cards in usual_game(rules).order.side_suits.values())


def call_features(code: Encoding, hands: Array) -> tuple[Array, Array]:
    """By sow and hand: whether it may be called; and the suit's length, ten, king and shortness."""
    allowed, features = [], []
    for cards in usual_game(code.game.rules).order.side_suits.values():
        sow, ten, king = (hands & code.mask([card]) != 0 for card in cards[:3])
        length = np.bitwise_count(hands & code.mask(cards))
        allowed.append((length > 0) & ~sow)
        features.append([length, ten, king, length == 1])
    return np.array(allowed), np.array(features, float)


@lru_cache(maxsize=1024)
def _gauge(code: Encoding, contract: Contract) -> Record:
    order = Game(code.game.rules, contract).order
    return gauges.gauge_of(code, order, model().tastes[contract.level.code].yardstick)


def _log_odds(code: Encoding, contract: Contract, hands: Array, seat: int) -> Array:
    taste = model().tastes[contract.level.code]
    margins: Array = gauges.measured(_gauge(code, contract), hands) - taste.bars[seat]
    return taste.slope * margins


def wishes(code: Encoding, hands: Array, seat: int) -> Wishes:
    rules, hands = code.game.rules, np.ascontiguousarray(hands)
    odds = {game: np.exp(_log_odds(code, game, hands, seat)) for game in single_games(rules)}
    modest = 1 / (1 + sum(odds.values()))
    allowed, features = call_features(code, hands)
    appeal = np.exp(model().call @ features) * allowed
    can_call = allowed.any(axis=0)
    calling = modest * can_call / (1 + np.exp(-_log_odds(code, calls(rules)[0], hands, seat)))
    shares = appeal / np.where(can_call, appeal.sum(axis=0), 1)
    games = dict(zip(calls(rules), calling * shares, strict=True))
    return Wishes(games | {game: each * modest for game, each in odds.items()}, modest - calling)


def drawn_margins(
    code: Encoding, hands: Array, seat: int, rng: np.random.Generator
) -> dict[Contract, Array]:
    """As `gauges.margins`, for one player a hand, drawn so that he bids as `wishes` says."""
    rules, tastes, size = code.game.rules, model().tastes, len(hands)

    def margin(game: Contract, mood: Array) -> Array:
        log_odds: Array = _log_odds(code, game, hands, seat) + mood
        return log_odds / tastes[game.level.code].slope

    caution = rng.gumbel(size=size)
    found = {game: margin(game, rng.gumbel(size=size) - caution) for game in single_games(rules)}
    allowed, features = call_features(code, hands)
    appeal = model().call @ features + rng.gumbel(size=allowed.shape)
    strength = margin(calls(rules)[0], rng.logistic(size=size))
    margins = np.where(allowed, strength + _TIE_BREAK * appeal, gauges.IMPOSSIBLE)
    return found | dict(zip(calls(rules), margins, strict=True))

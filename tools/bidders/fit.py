"""Fits the model of `schafkopf.search.bidders` to real games, by maximum likelihood.

The games have no auctions, but each tells of all four hands. In a Sauspiel the seats before the
declarer passed, and nobody else wanted a single game that would have won the auction.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam

from schafkopf.cards import parse_cards
from schafkopf.maxims.hands import Yardstick
from schafkopf.maxims.standards import standard
from schafkopf.rules.contracts import Contract, contracts_at, parse_contract
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search import bidders, forecast, gauges
from schafkopf.search.kernels.appraisal import EXTRAS
from schafkopf.search.kernels.layout import Array
from schafkopf.search.translation import encode
from tools.manifest import Bidders
from tools.policy.decisions import HELD_OUT

GAMES = Path(__file__).parents[3] / "shared" / "games" / "human.jsonl"

RULES = load_rules("schafkopf")
CODE = encode(usual_game(RULES))
CALLS = bidders.calls(RULES)
SINGLES = tuple(
    game for level in RULES.ladder[1:] if not level.tout for game in contracts_at(level)
)
_TOPS = 10
"""The trumps that get a weight of their own: in a Solo, down to the ten."""
_TRUST = 4.0
"""How firmly each weight is drawn to that of the rules of thumb."""
_FIRST_SLOPE, _RATE, _DIGITS = 2.5, 0.02, 3
_SEATS = np.arange(RULES.seats)

Weights = dict[str, Any]


class Deals(NamedTuple):
    """Every array ends in the axes of the deal and the seat."""

    features: dict[Contract, Array]
    """The number of trumps, then what each weight of a yardstick is multiplied by."""
    may_call: Array
    call_features: Array


def _features(game: Contract, hands: Array) -> Array:
    order = Game(RULES, game).order
    tops = len(order.trumps[:_TOPS])
    size = tops + len(EXTRAS)

    def strength(weights: Array) -> Array:
        stick = Yardstick(tuple(weights[:tops]), *weights[tops:])
        return gauges.measured(gauges.gauge_of(CODE, order, stick), hands)

    trumps = strength(np.zeros(size))
    return np.array([trumps, *(strength(unit) - trumps for unit in np.eye(size))])


def _describe(hands: Array) -> Deals:
    def by_seat(flat: Array) -> Array:
        return flat.reshape(*flat.shape[:-1], *hands.shape)

    features = {game: by_seat(_features(game, hands.ravel())) for game in (CALLS[0], *SINGLES)}
    return Deals(features, *map(by_seat, bidders.call_features(CODE, hands.ravel())))


def _by_thumb(game: Contract) -> Weights:
    needs, tops = standard(game), np.zeros(len(Game(RULES, game).order.trumps[:_TOPS]))
    tops[: len(needs.yardstick.top_trumps)] = needs.yardstick.top_trumps
    return {
        "tops": tops,
        "extras": np.array([getattr(needs.yardstick, name) for name in EXTRAS]),
        "bars": np.full(RULES.seats, needs.bars[RULES.hand_size]),
        "slope": np.array(_FIRST_SLOPE),
    }


def _wishes(weights: Weights, deals: Deals) -> tuple[Array, Array]:
    """As `bidders.wishes`, for the optimiser: each of `CALLS` and `SINGLES`, and passing."""

    def odds(game: Contract) -> Array:
        taste = weights["tastes"][game.level.code]
        stick = anp.concatenate([np.ones(1), taste["tops"], taste["extras"]])
        strength = anp.tensordot(stick, deals.features[game], 1)
        return anp.exp(taste["slope"] * (strength - taste["bars"]))

    singles = anp.stack([odds(game) for game in SINGLES])
    modest, can_call = 1 / (1 + singles.sum(axis=0)), deals.may_call.any(axis=0)
    calling = modest * can_call / (1 + 1 / odds(CALLS[0]))
    appeal = anp.exp(anp.tensordot(weights["call"], deals.call_features, (0, 1))) * deals.may_call
    shares = appeal / (appeal.sum(axis=0) + ~can_call)
    return anp.concatenate([calling * shares, singles * modest]), modest - calling


def _possible_wishes(contract: Contract, declarer: int) -> Array:
    """By game and seat, what each can have wanted. Everyone but the declarer may have passed."""
    won = forecast.claim(RULES, contract, declarer)
    return np.array(
        [
            [
                game == contract if seat == declarer else forecast.claim(RULES, game, seat) < won
                for seat in _SEATS
            ]
            for game in (*CALLS, *SINGLES)
        ]
    )


def fit(recipe: Bidders) -> Weights:
    lines = GAMES.read_text("utf-8").splitlines()
    rows = [json.loads(line) for index, line in enumerate(lines) if index % HELD_OUT]
    real = _describe(np.array([[CODE.mask(parse_cards(h)) for h in it["hands"]] for it in rows]))
    told = [_possible_wishes(parse_contract(it["contract"]), it["declarer"]) for it in rows]
    possible = np.stack(told, axis=1)
    may_pass = np.array([it["declarer"] != _SEATS for it in rows])
    decks = np.tile(np.arange(len(CODE.deck)), (recipe.deals, 1))
    bits = 1 << np.random.default_rng(recipe.seed).permuted(decks, axis=1)
    shuffled = _describe(bits.reshape(recipe.deals, RULES.seats, -1).sum(axis=2))
    tastes = {game.level.code: _by_thumb(game) for game in (CALLS[0], *SINGLES)}

    def misfit(weights: Weights, _: int) -> float:
        games, passing = _wishes(weights, real)
        likelihood = anp.log((games * possible).sum(axis=0) + passing * may_pass).sum()
        played = 1 - anp.mean(anp.prod(_wishes(weights, shuffled)[1], axis=1))
        drift = sum(
            ((weights["tastes"][level][name] - usual[name]) ** 2).sum()
            for level, usual in tastes.items()
            for name in ("tops", "extras")
        )
        return len(rows) * anp.log(played) - likelihood + _TRUST * drift

    weights = {"tastes": tastes, "call": np.zeros(real.call_features.shape[1])}
    for rate in (_RATE, _RATE / 5):
        weights = adam(grad(misfit), weights, num_iters=recipe.steps, step_size=rate)
    return _rounded(weights)


def _rounded(weights: Any) -> Any:
    if isinstance(weights, dict):
        return {name: _rounded(part) for name, part in weights.items()}
    return np.round(weights, _DIGITS).tolist()

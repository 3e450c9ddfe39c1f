"""Let the policy improve on the rules of thumb by playing, and write ``search/policy.npz``.

At each decision every legal card is played out in the true deal, and the network is moved towards
the cards that did better (policy gradient). Argument: how many rounds.
"""

import sys

import numpy as np
from numba import njit

from schafkopf.rules.contracts import Kind
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search import forecast, gauges
from schafkopf.search.kernels.features import describe_card, describe_spot
from schafkopf.search.kernels.layout import (
    ASIDE_PLACE,
    MOST_CARDS,
    MOST_IN_HAND,
    OUTCOME,
    PLACES,
    POSITION,
)
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import (
    FITTED,
    ROWS,
    SCALE,
    advance,
    roll_out,
    score_cards,
)
from schafkopf.search.rollouts import WEIGHTS, openings, player_of
from schafkopf.search.talk import game_margins
from schafkopf.search.translation import encode
from tools.policy.network import Adam, backward, forward, softmax

TABLES = {"schafkopf": 12, "sheepshead": 5, "wirtshaus": 1, "kurz": 1} | dict.fromkeys(
    ("home-3", "home-4", "home-5"), 0.5
)
ROUND, BATCH = 1000, 100
"""Deals: shuffled in a round for each share of `TABLES`, and played for one step."""
AGAINST_THUMB = 0.35
"""In this share of the deals only one side is practised, so that it learns to meet both."""
RATE, DECAY, SOFTENING = 0.004, 0.02, 0.35
TEMPERATURES = 0.03, 0.006
"""At the start and at the end: a gain in reward of this size makes a card e times as likely."""
SCHNEIDER, POINT = 0.2, 0.002
"""The reward, beside 1 for a win. Card points steady it."""


def shuffled_worlds(code, size, rng):
    rules = code.game.rules
    bits = 1 << rng.permuted(np.tile(np.arange(len(code.deck)), (size, 1)), axis=1)
    worlds, dealt = np.zeros((size, PLACES), np.int64), rules.seats * rules.hand_size
    worlds[:, : rules.seats] = bits[:, :dealt].reshape(size, rules.seats, -1).sum(axis=2)
    worlds[:, ASIDE_PLACE] = bits[:, dealt:].sum(axis=1)
    return worlds


def bid_for(code, worlds):
    """Each contract with the worlds in which a hand is worth it, and that hand's seat."""
    rules = code.game.rules
    offers = [game_margins(code, worlds[:, s], s, rules.ladder[0]) for s in range(rules.seats)]
    for contract in offers[0]:
        worth = np.array([offer[contract] >= 0 for offer in offers])
        if contract.kind is Kind.SAUSPIEL:
            calls = [[it for game, it in each.items() if game.called] for each in offers]
            worth &= np.array([offer[contract] for offer in offers]) == np.max(calls, axis=1)
        yield contract, worth.any(axis=0), worth.argmax(axis=0)


def picked(code, worlds):
    rules = code.game.rules
    seats = range(rules.seats)
    worth = np.array([gauges.margins(code, rules.usual_contract, worlds[:, s], s) for s in seats])
    pickers = np.where((worth >= 0).any(axis=0), (worth >= 0).argmax(axis=0), forecast.NOBODY)
    calls = forecast.forecast_calls(code, worlds, pickers)
    for number, contract in enumerate(calls.contracts):
        yield contract, calls.games == number, pickers


def games(preset, size, rng):
    """Each game's encoding and opening positions."""
    rules = load_rules(preset)
    code = encode(usual_game(rules))
    worlds = shuffled_worlds(code, size, rng)
    for contract, chosen, declarers in (picked if rules.blind_size else bid_for)(code, worlds):
        if chosen.any():
            own = encode(Game(rules, contract))
            hands = own.translate(worlds[chosen], code)
            if rules.blind_size:
                forecast.bury(own, hands, declarers[chosen])
                forecast.lay_under(own, hands, declarers[chosen])
            yield own, openings(own, hands, declarers[chosen])


@njit(fastmath=True)
def push(game, pos, cards, rewards, temperature, weights, slope):
    """Add the gradient of the expected reward, with a bonus for keeping an open mind."""
    spot, outlook = describe_spot(game, pos, legal(game, pos))
    features = np.array([describe_card(game, pos, outlook, card) for card in cards])
    scores, hidden, used = forward(spot, features, weights)
    chances, worth = softmax(scores), rewards - temperature * scores
    backward(chances * (worth - (chances * worth).sum()), hidden, used, weights, slope)
    return chances


@njit
def practise(game, policy, mind, positions, temperature, weights, slope, rng):
    scratch, line = np.zeros(1, POSITION), np.zeros(MOST_CARDS, np.int64)
    outcomes, cards = np.zeros(1, OUTCOME), np.zeros(MOST_IN_HAND, np.int64)
    for number in range(len(positions)):
        pos, here = positions[number], positions[number : number + 1]
        while pos.tricks_left > 1:
            allowed, size = legal(game, pos), 0
            for card in range(MOST_CARDS):
                if allowed >> card & 1:
                    cards[size], size = card, size + 1
            card = cards[0]
            if size > 1 and pos.practised >> pos.turn & 1:
                rewards = np.zeros(size)
                for n in range(size):
                    roll_out(game, policy, mind, here, cards[n], pos.turn, scratch, line, outcomes)
                    end = outcomes[0]
                    beyond = end.schneider - end.schneidered
                    rewards[n] = end.win + SCHNEIDER * beyond + POINT * end.points
                own = int(pos.laid > 0)
                chances = push(
                    game, pos, cards[:size], rewards, temperature, weights[own], slope[own]
                )
                card = cards[min(np.searchsorted(chances.cumsum(), rng.random()), size - 1)]
            elif size > 1:
                card = score_cards(game, policy, mind, pos, allowed)
            advance(game, pos, card)


def batches(rng):
    """One round's deals, in batches that each hold some of every game."""
    pool = [g for name, share in TABLES.items() for g in games(name, int(share * ROUND), rng)]
    for _, positions in pool:
        lots, side = rng.random(len(positions)) / AGAINST_THUMB, positions["side"]
        positions["practised"] = np.where(lots > 1, -1, np.where(lots > 0.5, side, ~side))
    steps = sum(len(positions) for _, positions in pool) // BATCH
    cuts = [(np.arange(steps + 1) + rng.random()) * len(it) // (steps + 1) for _, it in pool]
    for step in range(steps):
        yield [
            (code, positions[int(cut[step]) : int(cut[step + 1])])
            for (code, positions), cut in zip(pool, cuts, strict=True)
            if cut[step] < cut[step + 1]
        ]


def share_won(preset, size=40_000):
    """By the practised policy against the fitted one, in duplicate, on deals of their own."""
    won = []
    for code, positions in games(preset, size, np.random.default_rng([1, 0])):
        results = np.zeros((2, len(positions)), OUTCOME)
        for outcomes, seats in zip(results, (positions["side"], ~positions["side"]), strict=True):
            positions["practised"] = seats
            room = np.zeros(1, POSITION), np.zeros(MOST_CARDS, np.int64)
            roll_out(*player_of(code), positions, -1, 0, *room, outcomes)
        is_declaring = positions["side"] & 1
        won += [0.5 + (results[0]["win"] - results[1]["win"]) * (is_declaring - 0.5)]
    return np.concatenate(won).mean()


def train(rounds):
    """Starting from the fitted networks for points."""
    rng, policy = np.random.default_rng(0), player_of(encode(usual_game(load_rules())))[1]
    whole = np.concatenate([policy["rows"][:2], policy["output"][:2, None]], axis=1)
    weights = (whole / SCALE * SOFTENING**0.5).astype(np.float32)
    adam = Adam(weights, DECAY)
    for number in range(rounds):
        left = 1 - number / rounds
        temperature = TEMPERATURES[1] * (TEMPERATURES[0] / TEMPERATURES[1]) ** left
        for batch in batches(rng):
            whole = np.round(weights * SCALE)
            policy["rows"][FITTED:], policy["output"][FITTED:] = whole[:, :ROWS], whole[:, ROWS]
            slope = np.zeros_like(weights)
            for code, positions in batch:
                practise(*player_of(code), positions, temperature, weights, slope, rng)
            adam.step(slope, RATE * left)
    return policy


if __name__ == "__main__":
    policy = train(int(sys.argv[1]) if sys.argv[1:] else 45)
    np.savez_compressed(str(WEIGHTS), rows=policy["rows"], output=policy["output"])
    for preset in TABLES:
        print(f"{preset}: wins {share_won(preset):.1%} against the fitted policy")

"""Let the policy improve on the rules of thumb by playing.

At each decision every legal card is played out in the true deal, and the network is moved towards
the cards that did better (policy gradient).
"""

from functools import partial

import numpy as np
from numba import njit

from schafkopf.search.kernels.features import describe_card, describe_spot
from schafkopf.search.kernels.layout import (
    MOST_CARDS,
    MOST_IN_HAND,
    OUTCOME,
    POSITION,
)
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import (
    FITTED,
    advance,
    roll_out,
    score_cards,
)
from schafkopf.search.rollouts import player_of
from tools.policy.deals import games
from tools.policy.network import backward, forward, softmax, store
from tools.policy.optimiser import climb

BATCH = 100
"""Deals played for one step."""
AGAINST_THUMB = 0.35
"""In this share of the deals only one side is practised, so that it learns to meet both."""
RATE, DECAY, SOFTENING = 0.004, 0.02, 0.35
TEMPERATURES = 0.03, 0.006
"""At the start and at the end: a gain in reward of this size makes a card e times as likely."""
SCHNEIDER, POINT = 0.2, 0.002
"""The reward, beside 1 for a win. Card points steady it."""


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


def batches(deals, rng):
    """One round's deals, in batches that each hold some of every game."""
    pool = [game for preset, size in deals.items() for game in games(preset, size, rng)]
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


def batch_slope(policy, round_batches, temperature, rng, weights, step):
    store(weights, policy, slice(FITTED, None))
    slope = np.zeros_like(weights)
    for code, positions in round_batches[step]:
        practise(*player_of(code), positions, temperature, weights, slope, rng)
    return slope


def practised_networks(recipe, fitted, policy, rng):
    """From the `fitted` networks for points. The rollouts meanwhile play by `policy`."""
    weights = (fitted[:2] * SOFTENING**0.5).astype(np.float32)
    for number in range(recipe.rounds):
        left = 1 - number / recipe.rounds
        temperature = TEMPERATURES[1] * (TEMPERATURES[0] / TEMPERATURES[1]) ** left
        round_batches = list(batches(recipe.deals, rng))
        slope = partial(batch_slope, policy, round_batches, temperature, rng)
        weights = climb(weights, slope, len(round_batches), RATE * left, DECAY)
        print(f"round {number + 1} of {recipe.rounds}", flush=True)
    return weights

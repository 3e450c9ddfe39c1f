"""Let the strong policy improve by playing.

At each decision the likely cards are played out in the true deal, and the network is moved towards
those that did better (policy gradient). Where that makes little difference, it is drawn to what
people play, so that they can read it as a partner.
"""

from functools import partial

import numpy as np
from numba import njit

from schafkopf.search.kernels.layout import (
    HUMAN,
    MOST_CARDS,
    MOST_SEATS,
    OUTCOME,
    POSITION,
    STRONG,
    THUMB,
)
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import (
    SCALE,
    advance,
    choose,
    network_number,
    roll_out,
    score_cards,
)
from schafkopf.search.rollouts import networks, player_of
from tools.policy.deals import games
from tools.policy.network import backward, forward, softmax, store
from tools.policy.optimiser import climb

BATCH = 200
"""Deals played for one step."""
MIXED = 0.5
"""In this share of the deals some seats have other styles, so that it learns to meet them all."""
RATE, DECAY = 0.002, 0.02
TEMPERATURES = 0.02, 0.005
"""At the start and at the end: a gain in reward of this size makes a card e times as likely."""
LIKE_PEOPLE = 0.5
"""How much of the human policy's scores it starts from."""
ALWAYS_TRIED = 0.08
"""A less likely card is played out only now and then, and counts for more when it is."""
SCHNEIDER, POINT = 0.2, 0.001
"""The reward, beside 1 for a win."""
BLUR = 0.9
"""In card points for each trick to come. A narrow result is partly luck, and is rewarded so."""


@njit(fastmath=True)
def reward(points, is_declaring, tricks_left):
    lead, blur = points - 59.5 - is_declaring, BLUR * (tricks_left - 1.7)
    steps = np.tanh(lead / blur / 2)
    steps += SCHNEIDER * (np.tanh((lead - 30) / blur / 2) + np.tanh((lead + 30) / blur / 2))
    return steps / 2 + POINT * points


@njit(fastmath=True)
def practise(game, nets, mind, positions, temperature, weights, slope, rng):
    room = np.zeros(1, POSITION), np.zeros((1, MOST_CARDS), np.int8), np.zeros(1, OUTCOME)
    for number in range(len(positions)):
        pos, here = positions[number], positions[number : number + 1]
        while pos.tricks_left > 1:
            allowed, seat = legal(game, pos), pos.turn
            card = choose(game, nets, mind, pos, allowed)
            if allowed & allowed - 1 and pos.styles[seat] == STRONG:
                cards = np.array([it for it in range(MOST_CARDS) if allowed >> it & 1])
                spot, notes, own = mind.spot.copy(), mind.cards[cards], int(pos.laid > 0)
                score_cards(nets[network_number(game, pos, HUMAN)], mind, allowed)
                habits = LIKE_PEOPLE * mind.scores[cards] / SCALE**2
                scores, hidden, output = forward(spot, notes, weights[own])
                chances = softmax(scores)
                is_tried = rng.random(len(cards)) * ALWAYS_TRIED < chances
                if is_tried.sum() > 1:
                    shares = np.maximum(chances, ALWAYS_TRIED) * is_tried
                    worth = temperature * (habits - scores)
                    for n in np.flatnonzero(is_tried):
                        roll_out(game, nets, mind, here, cards[n], seat, *room)
                        points = room[2][0].points
                        worth[n] += reward(points, pos.side >> seat & 1, pos.tricks_left)
                    errors = shares * (worth - (shares * worth).sum() / shares.sum())
                    backward(errors, spot, notes, hidden, output, slope[own])
                card = cards[min(np.searchsorted(chances.cumsum(), rng.random()), len(cards) - 1)]
            advance(game, pos, card)


def seat_styles(positions, rng):
    """All strong, or one side of them, or each seat by lot."""
    size = len(positions)
    lots, others = rng.random((size, 1)) / MIXED, rng.choice((THUMB, HUMAN, HUMAN), (size, 1))
    is_declaring = positions["side"][:, None] >> np.arange(MOST_SEATS) & 1
    by_side = is_declaring == rng.integers(2, size=(size, 1))
    is_strong = (lots > 1) | np.where(lots > 0.5, by_side, rng.random((size, MOST_SEATS)) < 0.5)
    positions["styles"] = np.where(is_strong, STRONG, others)


def batches(deals, rng):
    """One round's deals, in batches that each hold some of every game."""
    pool = [game for preset, size in deals.items() for game in games(preset, size, rng)]
    for _, positions in pool:
        seat_styles(positions, rng)
    steps = sum(len(positions) for _, positions in pool) // BATCH
    cuts = [(np.arange(steps + 1) + rng.random()) * len(it) // (steps + 1) for _, it in pool]
    for step in range(steps):
        yield [
            (code, positions[int(cut[step]) : int(cut[step + 1])])
            for (code, positions), cut in zip(pool, cuts, strict=True)
            if cut[step] < cut[step + 1]
        ]


def play_by(weights):
    for part, network in zip(weights, networks()[2 * STRONG :], strict=False):
        store(part, network)


def batch_slope(round_batches, temperature, rng, weights, step):
    play_by(weights)
    slope, mind = np.zeros_like(weights), player_of(round_batches[step][0][0])[2]
    for code, positions in round_batches[step]:
        practise(code.record, networks(), mind, positions, temperature, weights, slope, rng)
    return slope


def practice_rounds(recipe, weights, rng):
    """The networks to lead and to follow after each round. The engine plays by them meanwhile."""
    for number in range(recipe.rounds):
        left = 1 - number / recipe.rounds
        temperature = TEMPERATURES[1] * (TEMPERATURES[0] / TEMPERATURES[1]) ** left
        round_batches = list(batches(recipe.deals, rng))
        slope = partial(batch_slope, round_batches, temperature, rng)
        weights = climb(weights, slope, len(round_batches), RATE * left, DECAY)
        play_by(weights)
        yield weights

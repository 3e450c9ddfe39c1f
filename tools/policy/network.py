"""What fitting and practising share: a policy's network in floats, and its gradient.

The weights are one table. Each row of the spot is followed by its row of output weights, and the
rows of the cards come last.
"""

import numpy as np
from numba import njit

from schafkopf.search.kernels.features import CARD_NOTES, NOTE_VALUES, SPOT_NOTES
from schafkopf.search.kernels.policy import CARD_ROWS, HIDDEN, SCALE, SPOT_ROWS

SHAPE = (2 * SPOT_ROWS + CARD_ROWS, HIDDEN)
DROPPED = 255
"""A note that is left out, so that the network cannot rely on any one."""


def untrained(rng):
    weights = rng.normal(0, 0.04, SHAPE).astype(np.float32)
    weights[1 : 2 * SPOT_ROWS : 2] = rng.choice((-0.4, 0.4), HIDDEN) / SPOT_NOTES
    return weights


@njit(fastmath=True, inline="always")
def _add(target, source):
    for unit in range(HIDDEN):
        target[unit] += source[unit]


@njit(fastmath=True)
def forward(spot, cards, weights):
    """From the notes: each card's score, its hidden units, and the output weights."""
    shared, output = np.zeros(HIDDEN, np.float32), np.zeros(HIDDEN, np.float32)
    for slot in range(SPOT_NOTES):
        if spot[slot] != DROPPED:
            row = 2 * (NOTE_VALUES * slot + spot[slot])
            _add(shared, weights[row])
            _add(output, weights[row + 1])
    hidden, scores = np.zeros((len(cards), HIDDEN), np.float32), np.zeros(len(cards), np.float32)
    for n in range(len(cards)):
        levels, score = hidden[n], np.float32(0)
        _add(levels, shared)
        for slot in range(CARD_NOTES):
            if cards[n, slot] != DROPPED:
                _add(levels, weights[2 * SPOT_ROWS + NOTE_VALUES * slot + cards[n, slot]])
        for unit in range(HIDDEN):
            levels[unit] = max(levels[unit], np.float32(0))
            score += levels[unit] * output[unit]
        scores[n] = score
    return scores, hidden, output


@njit(fastmath=True)
def backward(errors, spot, cards, hidden, output, slope):
    """Add to `slope` the gradient that moves each score by its error. Overwrites `hidden`."""
    to_shared, to_output = np.zeros(HIDDEN, np.float32), np.zeros(HIDDEN, np.float32)
    for n in range(len(cards)):
        error, levels = np.float32(errors[n]), hidden[n]
        for unit in range(HIDDEN):
            to_output[unit] += error * levels[unit]
            levels[unit] = error * output[unit] if levels[unit] > 0 else np.float32(0)
        _add(to_shared, levels)
        for slot in range(CARD_NOTES):
            if cards[n, slot] != DROPPED:
                _add(slope[2 * SPOT_ROWS + NOTE_VALUES * slot + cards[n, slot]], levels)
    for slot in range(SPOT_NOTES):
        if spot[slot] != DROPPED:
            row = 2 * (NOTE_VALUES * slot + spot[slot])
            _add(slope[row], to_shared)
            _add(slope[row + 1], to_output)


@njit(fastmath=True)
def softmax(scores):
    chances = np.exp(scores - scores.max())
    return chances / chances.sum()


def store(weights, network):
    """Round `weights` into one of the engine's own networks."""
    whole = np.round(weights * SCALE)
    network["spot"] = whole[: 2 * SPOT_ROWS].reshape(SPOT_ROWS, -1)
    network["card"] = whole[2 * SPOT_ROWS :]


def weights_of(network):
    """The reverse of `store`."""
    rows = np.concatenate([network["spot"].reshape(-1, HIDDEN), network["card"]])
    return (rows / SCALE).astype(np.float32)

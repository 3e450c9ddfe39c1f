"""What fitting and practising share: the policy's network in floats, and its gradient.

The last row of the weights is the output.
"""

import numpy as np
from numba import njit

from schafkopf.search.kernels.features import CARD_FEATURES, SPOT_FEATURES
from schafkopf.search.kernels.policy import HIDDEN, ROWS, SCALE


@njit(fastmath=True)
def forward(spot, cards, weights):
    """From packed features: each card's score, its hidden units, and the rows that it used."""
    size = len(cards)
    hidden, scores = np.zeros((size, HIDDEN), np.float32), np.zeros(size, np.float32)
    used = np.zeros((size, SPOT_FEATURES + CARD_FEATURES), np.int64)
    for n in range(size):
        for slot in range(used.shape[1]):
            own = slot - SPOT_FEATURES
            at = 16 * slot + ((spot >> 4 * slot if own < 0 else cards[n] >> 4 * own) & 15)
            used[n, slot] = at
            for unit in range(HIDDEN):
                hidden[n, unit] += weights[at, unit]
        for unit in range(HIDDEN):
            scores[n] += max(hidden[n, unit], 0) * weights[ROWS, unit]
    return scores, hidden, used


@njit(fastmath=True)
def backward(errors, hidden, used, weights, slope):
    """Add to `slope` the gradient that moves each score by its error. Overwrites `hidden`."""
    for n in range(len(errors)):
        error = np.float32(errors[n])
        for unit in range(HIDDEN):
            level = hidden[n, unit]
            slope[ROWS, unit] += error * max(level, 0)
            hidden[n, unit] = error * weights[ROWS, unit] * (level > 0)
        for at in used[n]:
            for unit in range(HIDDEN):
                slope[at, unit] += hidden[n, unit]


@njit(fastmath=True)
def softmax(scores):
    chances = np.exp(scores - scores.max())
    return chances / chances.sum()


def store(weights, policy, networks):
    """Round `weights` into these networks of the engine's own `policy`."""
    whole = np.round(weights * SCALE)
    policy["rows"][networks], policy["output"][networks] = whole[:, :ROWS], whole[:, ROWS]

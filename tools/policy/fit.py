"""Fit a network to the cards that somebody chose."""

import numpy as np
from numba import njit

from tools.policy.network import DROPPED, backward, forward, softmax
from tools.policy.optimiser import climb

BATCH, FEWEST_STEPS, DECAY = 256, 200, 0.01
STAGES = 10
"""The rate falls from each to the next."""


@njit(fastmath=True)
def learn(data, weights, slope):
    """Add the log-likelihood's gradient to `slope`. Returns the hits and the log-likelihood."""
    hits, fit = 0, 0.0
    for row in data:
        cards = row.cards[: row.size]
        scores, hidden, output = forward(row.spot, cards, weights)
        errors = -softmax(scores)
        hits += scores.argmax() == row.choice
        fit += np.log(1e-9 - errors[row.choice])
        errors[row.choice] += 1
        backward(errors, row.spot, cards, hidden, output, slope)
    return hits, fit


def agreement(data, weights):
    """How often the network picks the chosen card."""
    return learn(data, weights, np.zeros_like(weights))[0] / len(data)


def _with_gaps(batch, share, rng):
    """The same notes are left out for all cards of a decision."""
    spot, cards = batch["spot"], batch["cards"]
    spot |= (rng.random(spot.shape) < share) * np.uint8(DROPPED)
    cards |= (rng.random(cards[:, :1].shape) < share) * np.uint8(DROPPED)
    return batch


def fit(data, weights, recipe, rng):
    """From the given `weights` on. Each note is left out with the chance `recipe.dropout`."""

    def slope(at, _):
        found, batch = np.zeros_like(at), data[rng.integers(len(data), size=BATCH)]
        learn(_with_gaps(batch, recipe.dropout, rng), at, found)
        return found

    steps, kept = max(recipe.epochs * len(data) // BATCH, FEWEST_STEPS), 1 - recipe.dropout
    weights = weights / np.float32(kept)
    for stage in range(STAGES):
        rate = recipe.rate * (1 - (stage + 0.5) / STAGES)
        weights = climb(weights, slope, steps // STAGES, rate, DECAY)
    return weights * np.float32(kept)

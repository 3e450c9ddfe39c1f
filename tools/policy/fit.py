"""Fit the rollout policy to the rules of thumb.

The rules-of-thumb player plays seeded deals against itself; the policy learns to pick its cards.
One deal in twenty is held back to measure how often it does.
"""

from random import Random

import numpy as np
from numba import njit

from schafkopf import maxims
from schafkopf.rules.actions import Phase, Play
from schafkopf.search.kernels.features import describe_card, describe_spot
from schafkopf.search.kernels.layout import MOST_IN_HAND
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import FITTED, HIDDEN, ROWS, network
from schafkopf.search.rollouts import position_of
from schafkopf.search.translation import encode
from tools.policy.deals import opening
from tools.policy.network import backward, forward, softmax
from tools.policy.optimiser import climb

STRAY = 0.08
"""How often a random card is played instead, so that the policy also meets odd positions."""
EPOCHS, BATCH, RATE, DECAY = 14, 128, 0.012, 0.01
STAGES = 15
"""The rate falls from each to the next."""
NETWORK, SPOT, CHOICE, SIZE, CARDS = range(5)


@njit
def describe(game, pos, chosen, row):
    cards = legal(game, pos)
    row[SPOT], outlook = describe_spot(game, pos, cards)
    row[NETWORK] = network(game, pos)
    for card in range(63):
        if cards >> card & 1:
            if card == chosen:
                row[CHOICE] = row[SIZE]
            row[CARDS + row[SIZE]] = describe_card(game, pos, outlook, card)
            row[SIZE] += 1


def decisions(shares, number):
    """A row of features for each unforced card of one deal."""
    rng = Random(f"policy fitting {number}")
    deal = opening(shares, rng)
    while not deal.is_over:
        view = deal.view(deal.to_move)
        cards = view.legal_cards()
        action, reason = (Play(cards[0]), None) if len(cards) == 1 else maxims.advise(view)
        if reason and reason.id == "already-decided":
            return
        if deal.phase is Phase.PLAYING and len(cards) > 1:
            code, row = encode(deal.game), np.zeros(CARDS + MOST_IN_HAND, np.int64)
            describe(code.record, position_of(deal)[0], code.place(action.card), row)
            yield row
            if rng.random() < STRAY:
                action = Play(rng.choice(cards))
        deal = deal.apply(action)


@njit(fastmath=True)
def learn(data, weights, slope):
    """Add the log-likelihood's gradient to `slope`, and count the hits."""
    hits = 0
    for row in data:
        scores, hidden, used = forward(row[SPOT], row[CARDS : CARDS + row[SIZE]], weights)
        hits += scores.argmax() == row[CHOICE]
        is_chosen = np.arange(len(scores)) == row[CHOICE]
        backward(is_chosen - softmax(scores).astype(np.float64), hidden, used, weights, slope)
    return hits


def fit(data, rng):
    weights = rng.normal(0, 0.05, (ROWS + 1, HIDDEN)).astype(np.float32)
    weights[ROWS] = rng.choice((-0.5, 0.5), HIDDEN)
    is_learned = np.zeros(weights.shape, bool)

    def slope(at, _):
        found = np.zeros_like(at)
        learn(data[rng.integers(len(data), size=BATCH)], at, found)
        is_learned[found != 0] = True
        return found

    steps = max(EPOCHS * len(data) // BATCH, 1500) // STAGES
    for stage in range(STAGES):
        weights = climb(weights, slope, steps, RATE * (1 - (stage + 0.5) / STAGES), DECAY)
    return np.where(is_learned, weights, 0)


def self_play(recipe):
    """Decisions to fit to, and decisions to measure on."""
    parts = [], []
    for number in range(recipe.deals):
        parts[number % 20 == 0].extend(decisions(recipe.shares, number))
    return np.array(parts[0]), np.array(parts[1])


def fitted_networks(recipe, rng):
    parts, fitted = self_play(recipe), []
    for number in range(FITTED):
        data, unseen = (part[part[:, NETWORK] == number] for part in parts)
        fitted.append(fit(data, rng))
        hits = learn(unseen, fitted[-1], np.zeros_like(fitted[-1]))
        print(f"network {number}: {len(data)} decisions, {hits} of {len(unseen)} unseen alike")
    return np.array(fitted)

"""Fit the rollout policy to the rules of thumb, and write ``search/policy.npz``.

The rules-of-thumb player plays seeded deals against itself; the policy learns to pick its cards.
One deal in twenty is held back to measure how often it does. Run ``practice`` afterwards.
"""

import sys
from dataclasses import replace
from random import Random

import numpy as np
from numba import njit

from schafkopf import maxims
from schafkopf.maxims.prospects import rate
from schafkopf.rules.actions import Announce, Phase, Play
from schafkopf.rules.contracts import Kind, contracts_at
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Assignment, shuffle
from schafkopf.search.kernels.features import describe_card, describe_spot
from schafkopf.search.kernels.layout import MOST_IN_HAND
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import FITTED, HIDDEN, ROWS, SCALE, network
from schafkopf.search.rollouts import WEIGHTS, position_of
from schafkopf.search.translation import encode
from tools.policy.network import Adam, backward, forward, softmax

TABLES = {"schafkopf": 9, "sheepshead": 6, "wirtshaus": 3, "kurz": 2} | dict.fromkeys(
    ("home-3", "home-4", "home-5"), 1
)
STRAY = 0.08
"""How often a random card is played instead, so that the policy also meets odd positions."""
RARE_GAMES = 0.35
EPOCHS, BATCH, RATE, DECAY = 14, 128, 0.012, 0.01
NETWORK, SPOT, CHOICE, SIZE, CARDS = range(5)


def opening(rng):
    """A deal as the bots bid it; now and then a game that they seldom reach."""
    rules = load_rules(rng.choices(list(TABLES), list(TABLES.values()))[0])
    if not rules.ladder or rng.random() > RARE_GAMES:
        return Deal.start(shuffle(rules, rng.getrandbits(40)))
    level = rng.choice(rules.ladder[1:])
    if rules.ladder[1].kind is Kind.BETTEL and rng.random() < 0.4:
        level = rules.ladder[1]
    setups = [shuffle(rules, rng.getrandbits(40)) for _ in range(12 if level.tout else 4)]
    offers = [
        (rate(rules, hand, contract, seat), seat, setup)
        for setup in setups
        for seat, hand in enumerate(setup.hands)
        for contract in contracts_at(level)
    ]
    rating, seat, setup = max(offers, key=lambda offer: offer[0].margin)
    return Deal.start(replace(setup, assignment=Assignment(seat))).apply(Announce(rating.contract))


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


def decisions(number):
    """A row of features for each unforced card of one deal."""
    rng = Random(f"policy fitting {number}")
    deal = opening(rng)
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
    adam = Adam(weights, DECAY)
    steps = max(EPOCHS * len(data) // BATCH, 1500)
    for step in range(steps):
        slope = np.zeros_like(weights)
        learn(data[rng.integers(len(data), size=BATCH)], weights, slope)
        adam.step(slope, RATE * min(step / 100, 1 - step / steps))
    weights[adam.square == 0] = 0
    return weights


def self_play(deals):
    """Decisions to fit to, and decisions to measure on."""
    parts = [], []
    for number in range(deals):
        parts[number % 20 == 0].extend(decisions(number))
    return np.array(parts[0]), np.array(parts[1])


def write_policy(fitting, held_back):
    rng, fitted = np.random.default_rng(0), []
    for number in range(FITTED):
        data, unseen = (part[part[:, NETWORK] == number] for part in (fitting, held_back))
        fitted.append(fit(data, rng))
        agreement = learn(unseen, fitted[-1], np.zeros_like(fitted[-1])) / len(unseen)
        print(f"network {number}: {len(data)} decisions, {agreement:.1%} of {len(unseen)} unseen")
    whole = np.round(np.array(fitted + fitted[:2]) * SCALE).astype(np.int16)
    np.savez_compressed(str(WEIGHTS), rows=whole[:, :ROWS], output=whole[:, ROWS])


if __name__ == "__main__":
    write_policy(*self_play(int(sys.argv[1]) if sys.argv[1:] else 7000))

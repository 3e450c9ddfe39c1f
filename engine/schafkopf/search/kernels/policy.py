"""The compiled player: a small network, fitted to the rules of thumb, scores each legal card."""

from math import exp

import numpy as np

from schafkopf.search.kernels.compiling import count, highest, inlined, inner, kernel
from schafkopf.search.kernels.features import (
    CARD_FEATURES,
    SPOT_FEATURES,
    describe_card,
    describe_spot,
    observe,
)
from schafkopf.search.kernels.layout import MOST_CARDS, RAMSCH, UNSEEN_UNDER, Array, Record
from schafkopf.search.kernels.mechanics import legal, play, start
from schafkopf.search.kernels.payouts import settle

NETWORKS = 2 * (RAMSCH + 1)
"""For leading and for following, under each aim. Ramsch and leaster share theirs."""
HIDDEN = 32
ROWS = 16 * (SPOT_FEATURES + CARD_FEATURES)
SCALE = 256
"""Weights are whole numbers, so that every machine plays alike."""

POLICY = np.dtype(
    [("rows", np.int16, (NETWORKS, ROWS, HIDDEN)), ("output", np.int16, (NETWORKS, HIDDEN))]
)
MIND = np.dtype([("spot", np.int16, HIDDEN), ("scores", np.int64, MOST_CARDS)])


@inlined
def network(game: Record, pos: Record) -> int:
    number: int = 2 * min(game.aim, RAMSCH) + (pos.laid > 0)
    return number


@inner
def _score(game: Record, policy: Record, mind: Record, pos: Record, cards: int) -> int:
    """Score each of `cards`, and return the best."""
    rows, output = policy.rows[network(game, pos)], policy.output[network(game, pos)]
    spot, outlook = describe_spot(game, pos, cards)
    shared = mind.spot
    for unit in range(HIDDEN):
        total = 0
        for slot in range(SPOT_FEATURES):
            total += rows[16 * slot + (spot >> 4 * slot & 15), unit]
        shared[unit] = total
    best = highest(cards)
    while cards:
        card = highest(cards)
        cards &= cards - 1
        features, score = describe_card(game, pos, outlook, card), np.int32(0)
        for unit in range(HIDDEN):
            total = shared[unit]
            for slot in range(CARD_FEATURES):
                total += rows[16 * (SPOT_FEATURES + slot) + (features >> 4 * slot & 15), unit]
            score = np.int32(score + max(np.int16(total), np.int16(0)) * output[unit])
        mind.scores[card] = score
        if score > mind.scores[best]:
            best = card
    return best


@inner
def _advance(game: Record, pos: Record, card: int) -> None:
    observe(game, pos, card)
    play(game, pos, card)


@inner
def _chance(mind: Record, cards: int, card: int, best: int, sharpness: float) -> float:
    total, unit = 0.0, sharpness / SCALE**2
    while cards:
        total += exp(unit * (mind.scores[highest(cards)] - mind.scores[best]))
        cards &= cards - 1
    return exp(unit * (mind.scores[card] - mind.scores[best])) / total


@kernel
def replay(
    game: Record,
    policy: Record,
    mind: Record,
    worlds: Array,
    declarers: Array,
    history: Array,
    odds: Array,
    judged: int,
    sharpness: float,
    whim: float,
    positions: Array,
    chances: Array,
) -> None:
    """Play `history` in each world, and say how likely the `judged` seats were to play so.

    A player follows the policy, softened by `sharpness`, or with chance `whim` plays any card.
    """
    for world in range(len(worlds)):
        pos, chance = positions[world], 1.0
        start(game, pos, worlds[world], declarers[world])
        for seat in range(game.seats):
            pos.odds[seat] *= odds[seat]
        for ply in range(len(history)):
            card = highest(pos.under) if history[ply] == UNSEEN_UNDER else history[ply]
            cards = legal(game, pos)
            if not cards >> card & 1:
                chance = 0.0
            elif judged >> pos.turn & 1 and count(cards) > 1:
                best = _score(game, policy, mind, pos, cards)
                likely = _chance(mind, cards, card, best, sharpness)
                chance *= (1 - whim) * likely + whim / count(cards)
            _advance(game, pos, card)
        chances[world] = chance


@kernel
def roll_out(
    game: Record,
    policy: Record,
    mind: Record,
    positions: Array,
    first: int,
    seat: int,
    scratch: Array,
    line: Array,
    outcomes: Array,
) -> None:
    """Finish each position by the policy, starting with the card `first` unless that is negative.

    `line` is left with the cards of the last one.
    """
    for world in range(len(positions)):
        scratch[0] = positions[world]
        pos, outcome, ply = scratch[0], outcomes[world], 0
        own = pos.side if pos.side >> seat & 1 else ~pos.side if pos.side else 1 << seat
        open_trick = pos.tricks_left
        while pos.tricks_left:
            cards = legal(game, pos) if ply or first < 0 else 1 << first
            card = _score(game, policy, mind, pos, cards) if cards & cards - 1 else highest(cards)
            _advance(game, pos, card)
            line[ply] = card
            ply += 1
            if pos.laid == 0 and pos.tricks_left == open_trick - 1:
                outcome.trick = own >> pos.turn & 1
        settle(game, pos, seat, outcome)

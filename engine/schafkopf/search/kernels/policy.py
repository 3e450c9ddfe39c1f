"""The compiled player: a small network scores each legal card."""

import numpy as np

from schafkopf.search.kernels.compiler import highest, inlined, inner, kernel
from schafkopf.search.kernels.features import (
    CARD_FEATURES,
    SPOT_FEATURES,
    describe_card,
    describe_spot,
    observe,
)
from schafkopf.search.kernels.layout import MOST_CARDS, MOST_SEATS, POINTS, RAMSCH, Array, Record
from schafkopf.search.kernels.mechanics import legal, play
from schafkopf.search.kernels.payouts import settle

FITTED = 2 * (RAMSCH + 1)
"""Fitted to the rules of thumb: to lead and to follow, by aim. Ramsch and leaster share theirs."""
NETWORKS = FITTED + 2
"""Two more play for points, and have improved on those by practice."""
HIDDEN = 32
ROWS = 16 * (SPOT_FEATURES + CARD_FEATURES)
SCALE = 256
"""Weights are whole numbers, so that every machine plays alike."""

POLICY = np.dtype(
    [("rows", np.int16, (NETWORKS, ROWS, HIDDEN)), ("output", np.int16, (NETWORKS, HIDDEN))]
)
MIND = np.dtype(
    [
        ("spot", np.int16, HIDDEN),
        ("scores", np.int64, MOST_CARDS),
        # How likely each seat's cards so far are from a player of habit, and from a free one.
        ("by_habit", np.float64, MOST_SEATS),
        ("freely", np.float64, MOST_SEATS),
    ],
    align=True,
)


@inlined
def network(game: Record, pos: Record) -> int:
    is_practised = game.aim == POINTS and pos.practised >> pos.turn & 1
    number: int = (FITTED if is_practised else 2 * min(game.aim, RAMSCH)) + (pos.laid > 0)
    return number


@inner
def score_cards(game: Record, policy: Record, mind: Record, pos: Record, cards: int) -> int:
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
def advance(game: Record, pos: Record, card: int) -> None:
    observe(game, pos, card)
    play(game, pos, card)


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
            card = (
                score_cards(game, policy, mind, pos, cards) if cards & cards - 1 else highest(cards)
            )
            advance(game, pos, card)
            line[ply] = card
            ply += 1
            if pos.laid == 0 and pos.tricks_left == open_trick - 1:
                outcome.trick = own >> pos.turn & 1
        settle(game, pos, seat, outcome)

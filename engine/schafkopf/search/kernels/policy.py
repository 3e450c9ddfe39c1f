"""The compiled player: a small network scores each legal card.

Each note picks a row of weights. The rows of the spot and of the card add up to the hidden units,
and a second set of rows for the spot says how much each unit counts there.
"""

import numpy as np

from schafkopf.search.kernels.card_notes import describe_card
from schafkopf.search.kernels.compiler import highest, inlined, inner, kernel
from schafkopf.search.kernels.features import (
    CARD_NOTES,
    NOTE_VALUES,
    OUTLOOK,
    SPOT_NOTES,
)
from schafkopf.search.kernels.layout import (
    MOST_CARDS,
    POINTS,
    RAMSCH,
    STYLES,
    Array,
    Record,
)
from schafkopf.search.kernels.mechanics import legal, play
from schafkopf.search.kernels.payouts import settle
from schafkopf.search.kernels.signs import observe
from schafkopf.search.kernels.spot_notes import describe_spot
from schafkopf.search.kernels.vectors import sum_rows

NETWORKS = 2 * (STYLES + RAMSCH)
"""To lead and to follow: for points in each style, and by the rules of thumb for the other aims."""
HIDDEN = 64
SPOT_ROWS, CARD_ROWS = NOTE_VALUES * SPOT_NOTES, NOTE_VALUES * CARD_NOTES
SCALE = 256
"""Weights are whole numbers, so that every machine plays alike."""

NETWORK = np.dtype(
    [("spot", np.int16, (SPOT_ROWS, 2 * HIDDEN)), ("card", np.int16, (CARD_ROWS, HIDDEN))]
)
MIND = np.dtype(
    [
        ("spot_sums", np.int16, 2 * HIDDEN),
        ("card_sums", np.int16, HIDDEN),
        ("scores", np.int64, MOST_CARDS),
        ("outlook", OUTLOOK),
        ("spot", np.uint8, SPOT_NOTES),
        ("cards", np.uint8, (MOST_CARDS, CARD_NOTES)),
    ],
    align=True,
)


@inlined
def network_number(game: Record, pos: Record, style: int) -> int:
    """Ramsch and leaster share their networks."""
    pair = style if game.aim == POINTS else STYLES - 1 + min(game.aim, RAMSCH)
    number: int = 2 * pair + (pos.laid > 0)
    return number


@inner
def take_notes(game: Record, mind: Record, pos: Record, cards: int) -> None:
    describe_spot(game, pos, cards, mind.outlook, mind.spot)
    while cards:
        describe_card(game, pos, mind.outlook, highest(cards), mind.cards[highest(cards)])
        cards &= cards - 1


@inner
def score_cards(network: Record, mind: Record, cards: int) -> int:
    """Score each of `cards` by the notes in `mind`, and return the best."""
    spot, own, best = mind.spot_sums, mind.card_sums, highest(cards)
    sum_rows(network.spot, mind.spot, spot)
    while cards:
        card, score = highest(cards), np.int32(0)
        cards &= cards - 1
        sum_rows(network.card, mind.cards[card], own)
        for unit in range(HIDDEN):
            level = max(np.int16(spot[unit] + own[unit]), np.int16(0))
            score = np.int32(score + level * spot[HIDDEN + unit])
        mind.scores[card] = score
        if score > mind.scores[best]:
            best = card
    return best


@inlined
def choose(game: Record, networks: Array, mind: Record, pos: Record, cards: int) -> int:
    if not cards & cards - 1:
        return highest(cards)
    take_notes(game, mind, pos, cards)
    return score_cards(networks[network_number(game, pos, pos.styles[pos.turn])], mind, cards)


@inner
def advance(game: Record, pos: Record, card: int) -> None:
    observe(game, pos, card)
    play(game, pos, card)


@kernel
def roll_out(
    game: Record,
    networks: Array,
    mind: Record,
    positions: Array,
    first: int,
    seat: int,
    scratch: Array,
    lines: Array,
    outcomes: Array,
) -> None:
    """Finish each position in its seats' styles, from the card `first` unless that is negative."""
    for world in range(len(positions)):
        scratch[0] = positions[world]
        pos, outcome, ply = scratch[0], outcomes[world], 0
        own = pos.side if pos.side >> seat & 1 else ~pos.side if pos.side else 1 << seat
        open_trick = pos.tricks_left
        while pos.tricks_left:
            cards = legal(game, pos) if ply or first < 0 else 1 << first
            card = choose(game, networks, mind, pos, cards)
            advance(game, pos, card)
            lines[world, ply] = card
            ply += 1
            if pos.laid == 0 and pos.tricks_left == open_trick - 1:
                outcome.trick = own >> pos.turn & 1
        settle(game, pos, seat, outcome)

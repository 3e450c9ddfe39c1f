"""Fits the weights by which the solver orders cards.

It walks down the trees of real searches, and notes at each choice what every card would cost in
nodes. New weights then minimise the expected cost. It starts from the shipped weights, and gives
the mean of those and the new ones, which searches fewer nodes than either.
"""

from random import Random

import numba
import numpy as np

from schafkopf.coach.arena import Contest, shuffled_deal
from schafkopf.coach.players import reference
from schafkopf.rules.presets import load_rules
from schafkopf.search import solver
from schafkopf.search.kernels.alphabeta import search_cards
from schafkopf.search.kernels.candidates import candidates
from schafkopf.search.kernels.compiler import count, highest
from schafkopf.search.kernels.ending import count_by, go_back, lay, load, mark, note_deck, side_of
from schafkopf.search.kernels.history import forget
from schafkopf.search.kernels.layout import MOST_IN_HAND, NO_CARD
from schafkopf.search.kernels.ordering import (
    CUE_VALUES,
    CUES,
    follow_cues,
    lead_cues,
    outlook,
    replies,
    wanted,
)
from schafkopf.search.kernels.transpositions import reset
from schafkopf.search.rollouts import position_of
from schafkopf.search.translation import encode
from tools.manifest import Ordering
from tools.policy.optimiser import climb

MOST_NODES = 20_000
WALKS = 2
"""From each position, times the square root of its nodes."""
TARGETS = (61, 61, 61, 91, 91, 31, 46, 76, 76, 105)
BATCH, SHRINK = 1024, 0.01
MOST_CHOICES = 1_500_000
RETRY = 1.5
"""What it costs to go on after a card that fails, in searches of one that succeeds."""
SCALE = 256
"""Of the stored weights, which are whole numbers."""

CHOICE = np.dtype(
    [
        ("size", np.int64),
        ("follows", np.int64),
        ("walks", np.int64),
        ("cues", np.int16, (MOST_IN_HAND, CUES)),
        ("nodes", np.float32, MOST_IN_HAND),
        ("succeeds", np.int8, MOST_IN_HAND),
    ]
)


@numba.njit
def walk(game, search, table, need, rest, walks, choices, filled):
    """Note the choice at this node, and share `walks` among its children as a search its nodes."""
    cards = candidates(game, search)
    size, want, choice = count(cards), wanted(search, need, rest), choices[filled]
    places, nodes, succeeds = np.zeros(size, np.int64), np.zeros(size), np.zeros(size, np.bool_)
    ranks, (urgency, control) = np.zeros(size), outlook(game, search, want, rest)
    choice.size, choice.follows, choice.walks = size, search.laid > 0, walks
    for number in range(size):
        card = places[number] = highest(cards)
        cards &= cards - 1
        if search.laid:
            cues = follow_cues(game, search, card, want, rest, urgency, control)
        else:
            cues = lead_cues(
                game, search, card, replies(game, search, game.group[card]), urgency, control
            )
        for cue in range(CUES):
            choice.cues[number, cue] = cues[cue]
            ranks[number] += search.weights[choice.follows, cue, cues[cue]]
        reset(game, search, table)
        forget(search)
        search.nodes = 0
        value = search_cards(game, search, table, 1 << card, card, need, rest)
        choice.nodes[number] = nodes[number] = search.nodes
        choice.succeeds[number] = succeeds[number] = (value >= need) == side_of(search, search.turn)
    is_searched = np.zeros(size)
    for number in np.argsort(-ranks):
        is_searched[number] = 1
        if succeeds[number]:
            filled += size > 1
            break
    shares, before = nodes * is_searched / (nodes * is_searched).sum(), mark(search)
    for number in range(size):
        share = int(walks * shares[number] + np.random.random())
        if share and nodes[number] > 1 and filled < len(choices) - 1:
            gain, taken = lay(game, search, places[number])
            filled = walk(game, search, table, need - gain, rest - taken, share, choices, filled)
            go_back(search, before)
    return filled


@numba.njit
def walk_from(game, search, table, pos, target, choices, filled):
    np.random.seed(filled)
    note_deck(game, search)
    load(game, search, pos)
    have, rest = count_by(game, search, pos, np.int64(0))
    if not have < target <= have + rest:
        return filled
    reset(game, search, table)
    forget(search)
    search.nodes = 0
    search_cards(
        game, search, table, candidates(game, search), np.int64(NO_CARD), target - have, rest
    )
    if search.nodes > MOST_NODES:
        return filled
    walks = int(WALKS * np.sqrt(search.nodes))
    return walk(game, search, table, target - have, rest, walks, choices, filled)


def positions(plan):
    """A game and a position after each of the first tricks, played by the rules of thumb."""
    for preset, deals in plan.deals.items():
        rules = load_rules(preset)
        for number in range(deals):
            deal, rng = shuffled_deal(rules, Contest.CARDS, f"ordering {number}"), Random(number)
            for cards in (0, rng.randint(5, 10), rng.randint(2, 4)):
                for _ in range(cards):
                    deal = deal.without_kontra()
                    if not deal.is_over:
                        deal = deal.apply(reference(deal.view(deal.to_move), 0))
                if not deal.is_over:
                    yield encode(deal.game).record, position_of(deal)[0]


def sample(starts, seed):
    """The choices met on walks from `starts`, most of them at targets that decide a game."""
    choices, filled, rng = np.zeros(MOST_CHOICES, CHOICE), 0, Random(seed)
    search, table = solver.workspace()
    for game, pos in starts:
        target = rng.choice(TARGETS)
        filled = walk_from(game, search, table, pos, target, choices, filled)
    return choices[:filled]


def improved(choices, weights, plan):
    """Weights for one kind of choice that lower the logarithm of the expected nodes."""
    is_card = np.arange(MOST_IN_HAND) < choices["size"][:, None]
    nodes, succeeds = choices["nodes"], choices["succeeds"]
    typical = np.exp((np.log(nodes + 1) * succeeds).sum(axis=1) / succeeds.sum(axis=1)) - 1
    costs = nodes + RETRY * typical[:, None] * (1 - succeeds)
    slots = choices["cues"] + np.arange(CUES, dtype=np.int16) * CUE_VALUES
    stress = np.sqrt(choices["walks"])
    rng = np.random.default_rng(plan.seed)

    def slope(at, step):
        batch = rng.integers(len(choices), size=BATCH)
        chances = np.exp(at[slots[batch]].sum(axis=2)) * is_card[batch]
        chances /= chances.sum(axis=1, keepdims=True)
        shares = chances * costs[batch]
        pull = (chances - shares / shares.sum(axis=1, keepdims=True)) * stress[batch, None]
        return np.bincount(slots[batch].ravel(), pull.repeat(CUES), at.size) - SHRINK * at

    at = weights.ravel() / SCALE
    for rate in (0.03, 0.01):
        at = climb(at, slope, plan.steps, rate, 0)
    return np.rint(at * SCALE).reshape(weights.shape)


def fit(plan: Ordering) -> np.ndarray:
    choices, old = sample(positions(plan), plan.seed), solver.ordering_weights()
    new = [improved(choices[choices["follows"] == kind], old[kind], plan) for kind in (0, 1)]
    print(f"Fitted to {len(choices):,} choices.")
    return ((old + np.array(new)) // 2).astype(np.int16)

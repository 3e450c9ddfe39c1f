"""Null-window alpha-beta with open cards, for points or for tricks."""

import numpy as np

from schafkopf.cards import TOTAL_POINTS
from schafkopf.search.kernels.bounds import last_trick, sure_bounds
from schafkopf.search.kernels.candidates import are_neighbours, candidates, limit_by_neighbours
from schafkopf.search.kernels.compiler import count, highest, inlined, inner, kernel
from schafkopf.search.kernels.ending import (
    ENDING,
    count_by,
    go_back,
    lay,
    load,
    mark,
    note_deck,
    side_of,
)
from schafkopf.search.kernels.history import HISTORY, forget, learn
from schafkopf.search.kernels.layout import MOST_CARDS, NO_CARD, WON, Array, Record
from schafkopf.search.kernels.ordering import CUE_VALUES, CUES, choice_key, next_in, order_of
from schafkopf.search.kernels.payouts import pay
from schafkopf.search.kernels.transpositions import key_of, look_up, reset, store

_BOTH_SIDES = 0b11

PLY = np.dtype(
    [
        # For each card that has failed: its bound for the side to move, and the sides that got
        # the open trick in the lines that refute it.
        ("bounds", np.int8, MOST_CARDS),
        ("takers", np.int8, MOST_CARDS),
    ],
    align=True,
)
SEARCH = np.dtype(
    [
        *ENDING,
        ("nodes", np.int64),
        # Of the latest search: the card that succeeded, and the sides that got the open trick.
        ("success", np.int64),
        ("takers", np.int64),
        ("weights", np.int16, (2, CUES, CUE_VALUES)),
        ("plies", PLY, MOST_CARDS + 1),
        *HISTORY,
    ],
    align=True,
)


@inlined
def _advance(game: Record, search: Record, card: int) -> tuple[int, int, int]:
    """Play `card` and then forced cards, to the next choice or the end of the trick.

    Returns the same as `lay`, and the cards of that choice.
    """
    while True:
        search.nodes += 1
        gain, taken = lay(game, search, card)
        if search.laid == 0:
            return gain, taken, 0
        cards = candidates(game, search)
        if cards & cards - 1:
            return 0, 0, cards
        card = highest(cards)


@inlined
def _known(
    game: Record, search: Record, table: Record, need: int, rest: int
) -> tuple[int, int, int, int, int]:
    """Between tricks: two bounds. Unless they decide, also the key, the leads and the best."""
    if not 0 < need <= rest or search.tricks_left == 0:
        return 0, rest if search.tricks_left else 0, 0, 0, NO_CARD
    if search.tricks_left == 1:
        gain = last_trick(game, search)
        return gain, gain, 0, 0, NO_CARD
    key = key_of(search, table)
    low, high, lead = look_up(table, key, rest)
    if low == 0 and high == rest:
        low, high = sure_bounds(game, search, need, rest)
    return low, high, key, candidates(game, search) if low < need <= high else 0, lead


@inner
def search_cards(
    game: Record, search: Record, table: Record, cards: int, card: int, need: int, rest: int
) -> int:
    """A bound on what the best of `cards` wins out of `rest`: a lower one if it reaches `need`.

    `card` is tried first if it is among them.
    """
    # Values are negated for a defender, so that every seat wants more.
    sign = 1 if side_of(search, search.turn) else -1
    goal = need if sign > 0 else 1 - need
    ply, before = search.plies[count(search.held)], mark(search)
    best, failed, all_takers, choice, order = -TOTAL_POINTS - 1, 0, 0, 0, 0
    while cards:
        if cards & cards - 1 == 0:
            card = highest(cards)
        elif not cards >> card & 1:
            if not choice:
                choice = choice_key(game, search, cards)
                order = order_of(game, search, choice, cards, need, rest)
            card, order = next_in(order, cards)
        cards ^= 1 << card
        value, takers = goal, _BOTH_SIDES
        if failed & game.group[card]:
            value = limit_by_neighbours(game, search, card, failed & game.group[card], ply)
        if value >= goal:
            gain, taken, answers = _advance(game, search, card)
            due, left, key = need - gain, rest - taken, 0
            lead: int = np.int64(NO_CARD)  # type: ignore[assignment]
            if search.laid:
                low, high = 0, left
            else:
                takers = 1 << side_of(search, search.holder)
                low, high, key, answers, lead = _known(game, search, table, due, left)
            if low < due <= high:
                value = search_cards(game, search, table, answers, lead, due, left)
                low, high = (value, high) if value >= due else (low, value)
                if key:
                    store(table, key, low, high, lead if search.success < 0 else search.success)
                else:
                    takers = search.takers
            go_back(search, before)
            value = sign * (gain + (low if low >= due else high))
            if value >= goal:
                if failed:
                    learn(search, choice, card, failed)
                search.success, search.takers = card, takers
                return sign * value
            all_takers |= takers
        ply.bounds[card], ply.takers[card] = value, takers
        failed |= 1 << card
        best = max(best, value)
    search.success, search.takers = -1, all_takers
    return sign * best


@inner
def _bound(
    game: Record, search: Record, table: Record, pos: Record, card: int, by_tricks: int, target: int
) -> int:
    """A bound on the final tally after `card`: a lower one if it reaches `target`."""
    have, rest = count_by(game, search, pos, by_tricks)
    if not have < target <= have + rest:
        return have if have >= target else have + rest
    return have + search_cards(game, search, table, 1 << card, card, target - have, rest)


@kernel
def solve_cards(
    game: Record,
    search: Record,
    table: Record,
    pos: Record,
    cards: Array,
    by_tricks: int,
    target: int,
    values: Array,
) -> None:
    """For each card the final tally; with a `target` above 0, only a bound on its side of that."""
    note_deck(game, search)
    load(game, search, pos)
    reset(game, search, table)
    forget(search)
    guess = game.hand_size // 2 if by_tricks else TOTAL_POINTS * 2 // 3
    for number, card in enumerate(cards):
        if target > 0:
            values[number] = _bound(game, search, table, pos, card, by_tricks, target)
            continue
        low, high, step = 0, TOTAL_POINTS, 0
        if number and are_neighbours(game, search, card, cards[number - 1]):
            gap = 0 if by_tricks else abs(game.points[card] - game.points[cards[number - 1]])
            low, high = max(guess - gap, 0), min(guess + gap, TOTAL_POINTS)
        else:
            # Many cards are as good as the best so far.
            for earlier in values[:number]:
                guess = max(guess, earlier) if side_of(search, pos.turn) else min(guess, earlier)
        while low < high:
            guess = min(max(guess, low + 1), high)
            value = _bound(game, search, table, pos, card, by_tricks, guess)
            if value >= guess:
                low, guess = value, value + 1 + step
            else:
                high, guess = value, value - step
            step += 1
        values[number] = guess = low


@kernel
def solve_worlds(
    game: Record,
    search: Record,
    table: Record,
    positions: Array,
    cards: Array,
    budget: int,
    outcomes: Array,
) -> int:
    """What each card pays in each position, until `budget` nodes are spent. Returns how many."""
    note_deck(game, search)
    grade = WON
    for world, pos in enumerate(positions):
        if search.nodes > budget:
            return world
        load(game, search, pos)
        reset(game, search, table)
        forget(search)
        for number, card in enumerate(cards):
            low, high = game.worst_grade, game.best_grade
            other = cards[max(number - 1, 0)]
            has_same_points = game.points[card] == game.points[other]
            if number and has_same_points and are_neighbours(game, search, card, other):
                low = high = grade
            while low < high:
                grade = min(max(grade, low + 1), high)
                by_tricks, target = game.by_tricks[grade], game.needs[grade]
                if _bound(game, search, table, pos, card, by_tricks, target) >= target:
                    low = grade
                else:
                    high = grade - 1
            grade = low
            pay(game, pos, pos.turn, grade, outcomes[number, world])
    return len(positions)

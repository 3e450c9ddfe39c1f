"""Null-window alpha-beta with open cards, for points or for tricks."""

import numpy as np

from schafkopf.cards import TOTAL_POINTS
from schafkopf.search.kernels.compiler import count, highest, inlined, inner, kernel
from schafkopf.search.kernels.layout import (
    MOST_CARDS,
    MOST_IN_HAND,
    NO_CARD,
    POSITION,
    WON,
    Array,
    Record,
)
from schafkopf.search.kernels.mechanics import beating, legal, next_seat, play, points_in
from schafkopf.search.kernels.payouts import counted_seats, pay, tally

_SMALL_TABLE, _LARGE_TABLE, _FEW_CARDS = 1 << 16, 1 << 20, 24
"""A small table is quick to clear, but with more cards a close Wenz overflows it many times."""
_SPREAD = -0x61C8864680B583EB
_PLIES = MOST_CARDS + 2

ENTRY = np.dtype([("key", np.int64), ("low", np.int8), ("high", np.int8), ("lead", np.int8)], True)
SEARCH = np.dtype(
    [
        *((name, np.int64) for name in ("nodes", "world", "by_tricks", "counted")),
        ("moves", np.int64, (_PLIES, MOST_IN_HAND)),
        ("bounds", np.int64, (_PLIES, MOST_CARDS)),
    ]
)


def workspace(pos: Record) -> tuple[Record, Array, Array]:
    """The search's own state, its stack of positions and its table."""
    size = _SMALL_TABLE if np.bitwise_count(pos["hands"]).sum() <= _FEW_CARDS else _LARGE_TABLE
    return np.zeros(1, SEARCH)[0], np.zeros(_PLIES, POSITION), np.zeros(size, ENTRY)


@inlined
def _promise(game: Record, pos: Record, card: int, others: int) -> int:
    """How early to try `card`: by who gets the trick if all to come play their strongest."""
    seat, bit, points = pos.turn, 1 << card, game.points[card]
    own = pos.side if pos.side >> seat & 1 else ~pos.side
    led = pos.led if pos.led else game.group[card]
    takes = bit & beating(game, pos) != 0
    best, is_ours = (card, True) if takes else (pos.best, own >> pos.holder & 1 == 1)
    choices = 0
    for _ in range(game.seats - 1 - pos.laid):
        seat = next_seat(game, seat)
        hand = pos.hands[seat]
        followers = hand & led
        top = highest(followers if followers else hand & game.trumps)
        if top < best:
            best, is_ours = top, own >> seat & 1 == 1
        if not own >> seat & 1:
            choices += count(followers if followers else hand)
    is_trump = bit & game.trumps != 0
    above = count(others & game.group[card] & (bit - 1))
    if pos.laid == 0:
        return int(
            60 * is_ours + 12 * (best == card) - 6 * choices + (points if is_ours else -points)
        )
    worth = (16 - 2 * min(above, 5) if is_trump else 4 - min(above, 4)) * (best != card or is_trump)
    return int(60 + 2 * points - worth if is_ours else -2 * points - worth)


@inlined
def _sure(game: Record, pos: Record, search: Record, held: int) -> tuple[int, int]:
    """What the counted seats, and what the others, get for an unbroken run of top trumps."""
    trumps, counted = held & game.trumps & ~pos.under, 0
    for seat in range(game.seats):
        if search.counted >> seat & 1:
            counted |= pos.hands[seat]
    is_counted = trumps & -trumps & counted != 0
    against = trumps & (~counted if is_counted else counted)
    run = trumps & ((against & -against) - 1)
    sure = 0
    if search.by_tricks:
        for seat in range(game.seats):
            sure = max(sure, count(run & pos.hands[seat]))
    else:
        sure = points_in(game, run)
    return (sure, 0) if is_counted else (0, sure)


@inner
def _search(
    game: Record,
    search: Record,
    stack: Array,
    table: Array,
    ply: int | np.int64,
    need: int,
    rest: int,
    bury: int,
) -> int:
    """A bound on what is still to be won out of `rest`: a lower one if it reaches `need`.

    `bury` is the part of `rest` that comes with the declarers' first trick.
    """
    search.nodes += 1
    if need <= 0 or stack[ply].tricks_left == 0:
        return 0
    if need > rest:
        return rest
    pos, held = stack[ply], 0
    for seat in range(game.seats):
        held |= pos.hands[seat]
    entry, key, first = table[0], 0, NO_CARD
    low, high = 0, rest
    if pos.laid == 0:
        low, lost = _sure(game, pos, search, held)
        high = rest - lost
        if low >= need or high < need:
            return low if low >= need else high
        key = ((search.world << 1 | search.by_tricks) << 1 | pos.call_open) << 1 | (bury > 0)
        key = (key << 3 | pos.turn) << MOST_CARDS | held
        entry = table[key * _SPREAD >> 64 - highest(len(table)) & len(table) - 1]
        if entry.key == key:
            low, high, first = int(entry.low), int(entry.high), int(entry.lead)
            if low >= need or high < need:
                return low if low >= need else high

    cards, moves, bounds = legal(game, pos), search.moves[ply], search.bounds[ply]
    size, todo, others = count(cards), cards, held & ~pos.hands[pos.turn]
    for number in range(size):
        card = highest(todo)
        todo &= todo - 1
        move = card
        if size > 1:
            move |= (999 if card == first else _promise(game, pos, card, others)) << 6
        at = number
        while at and moves[at - 1] < move:
            moves[at] = moves[at - 1]
            at -= 1
        moves[at] = move

    wants_more = pos.side >> pos.turn & 1 == 1
    special = pos.under | game.called | game.kept_ace if pos.call_open else 0
    dividers = others | special | 1 << pos.best
    best, tried = -1 if wants_more else TOTAL_POINTS + 1, 0
    for number in range(size):
        card = moves[number] & 63
        # Neighbours in one hand differ only by their points, so one's bound limits the other's.
        value, is_settled, twins = 0, False, tried & game.group[card] & ~special
        while twins and not is_settled:
            twin = highest(twins)
            twins &= twins - 1
            if not dividers & (2 << max(card, twin)) - (1 << min(card, twin)):
                gap = 0 if search.by_tricks else abs(game.points[card] - game.points[twin])
                value = bounds[twin] + (gap if wants_more else -gap)
                is_settled = (value >= need) != wants_more
        if not is_settled:
            stack[ply + 1] = pos
            after = stack[ply + 1]
            play(game, after, card)
            gain, taken, waiting = 0, 0, bury
            if after.laid == 0:
                taken = 1 if search.by_tricks else pos.trick_points + game.points[card]
                if search.counted >> after.turn & 1:
                    gain = taken = taken + bury
                    waiting = 0
            left = rest - taken
            value = gain + _search(game, search, stack, table, ply + 1, need - gain, left, waiting)
        bounds[card] = value
        tried |= 1 << card
        best = max(best, value) if wants_more else min(best, value)
        if (value >= need) == wants_more:
            first = card
            break
    if key:
        entry.key, entry.lead = key, first
        entry.low, entry.high = (best, high) if best >= need else (low, best)
    return best


@inner
def _bound(game: Record, search: Record, stack: Array, table: Array, target: int) -> int:
    """A bound on the final tally from `stack[0]`: a lower one if it reaches `target`."""
    pos = stack[0]
    search.counted = counted_seats(game, pos)
    have, rest, bury = tally(game, pos, search.by_tricks), pos.tricks_left, 0
    if not search.by_tricks:
        rest, has_trick = TOTAL_POINTS - have, False
        for seat in range(game.seats):
            if search.counted >> seat & 1:
                has_trick |= pos.won[seat] != 0
            else:
                rest -= pos.points[seat]
        bury = pos.aside if game.needs_trick and not has_trick else 0
    return have + _search(game, search, stack, table, np.int64(0), target - have, rest, bury)


@inner
def _exact(game: Record, search: Record, stack: Array, table: Array, guess: int) -> int:
    low, high, step = 0, TOTAL_POINTS, 0
    while low < high:
        target = min(max(guess, low + 1), high)
        value = _bound(game, search, stack, table, target)
        if value >= target:
            low, guess = value, value + 1 + step
        else:
            high, guess = value, value - step
        step += 1
        if low > 0 and high < TOTAL_POINTS:
            guess = (low + high + 1) // 2
    return low


@kernel
def solve_cards(
    game: Record,
    search: Record,
    stack: Array,
    table: Array,
    pos: Record,
    cards: Array,
    target: int,
    values: Array,
) -> None:
    """For each card the final tally; with a `target` above 0, only a bound on its side of that."""
    guess = game.hand_size // 2 if search.by_tricks else TOTAL_POINTS * 5 // 8
    for number in range(len(cards)):
        stack[0] = pos
        play(game, stack[0], cards[number])
        if target > 0:
            values[number] = _bound(game, search, stack, table, target)
        else:
            values[number] = guess = _exact(game, search, stack, table, guess)


@inner
def _reaches(game: Record, search: Record, stack: Array, table: Array, grade: int) -> bool:
    search.by_tricks, target = game.by_tricks[grade], game.needs[grade]
    return bool(_bound(game, search, stack, table, target) >= target)


@kernel
def solve_worlds(
    game: Record,
    search: Record,
    stack: Array,
    table: Array,
    positions: Array,
    cards: Array,
    budget: int,
    outcomes: Array,
) -> int:
    """What each card pays in each position, until `budget` nodes are spent. Returns how many."""
    for world in range(len(positions)):
        if search.nodes > budget:
            return world
        search.world += 1
        pos, grade = positions[world], WON
        for number in range(len(cards)):
            stack[0] = pos
            play(game, stack[0], cards[number])
            low, high = game.worst_grade, game.best_grade
            while low < high:
                grade = min(max(grade, low + 1), high)
                if _reaches(game, search, stack, table, grade):
                    low = grade
                else:
                    high = grade - 1
            grade = low
            pay(game, pos, pos.turn, grade, outcomes[number, world])
    return len(positions)

"""The solver's table of positions between tricks.

It starts small and doubles as it fills, so a short search clears and touches little memory. An
entry is one number: the key, two bounds on what is still to be won, and the lead that was best.
"""

import numpy as np

from schafkopf.search.kernels.compiler import count, highest, inlined, inner
from schafkopf.search.kernels.ending import special_cards
from schafkopf.search.kernels.layout import MOST_CARDS, NO_CARD, Record

_FIRST_SIZE, _FULL_SIZE = 1 << 8, 1 << 21
SPREAD = -0x61C8864680B583EB
"""A key times this has well mixed high bits."""
_KEY_SHIFT = 20
_ALL_CARDS = (1 << MOST_CARDS) - 1
_SHORT_ENDING = 4
"""With so few tricks, noting the runs of like cards costs more than it saves."""
_RUN = 4
"""So many cards in a row can have the same points: the Obers, for one."""

TABLE = np.dtype(
    [
        *((name, np.int64) for name in ("size", "stored", "runs")),
        # For each run of like cards: its first card, and what to flip in each of its subsets.
        ("starts", np.int64, MOST_CARDS),
        ("flips", np.int8, (MOST_CARDS, 1 << _RUN)),
        ("entries", np.int64, _FULL_SIZE),
    ],
    align=True,
)


@inlined
def _own_hand(game: Record, end: Record, card: int) -> int:
    hand = 0
    for seat in range(game.seats):
        if end.hands[seat] >> card & 1:
            hand = end.hands[seat]
    return hand


@inlined
def _note_run(game: Record, end: Record, table: Record, run: int) -> None:
    """Let the highest cards of `run` that lie in the same hands stand for each of its subsets."""
    start, has_flips = highest(run), False
    for subset in range(1 << _RUN):
        cards, free, flips = subset << start & run, run, 0
        while cards:
            card = highest(cards)
            substitute = highest(free & _own_hand(game, end, card))
            flips ^= 1 << card ^ 1 << substitute
            free &= -2 << substitute
            cards &= cards - 1
        table.flips[table.runs, subset] = flips >> start
        has_flips |= flips != 0
    table.starts[table.runs] = start
    table.runs += has_flips


@inner
def reset(game: Record, end: Record, table: Record) -> None:
    """Empty the table, for the cards as they lie in `end`."""
    table.size, table.stored, table.runs = _FIRST_SIZE, 0, 0
    for slot in range(_FIRST_SIZE):
        table.entries[slot] = 0
    cards = end.held if end.tricks_left > _SHORT_ENDING else 0
    while cards:
        first, run = highest(cards), 0
        for card in range(first, min(first + _RUN, MOST_CARDS)):
            if not game.group[first] >> card & 1 or game.points[card] != game.points[first]:
                break
            run |= cards & 1 << card
        cards ^= run
        if count(run) > 1 and not run & special_cards(game, end):
            _note_run(game, end, table, run)


@inlined
def key_of(end: Record, table: Record) -> int:
    """The same for positions that differ only in which of some like cards are gone."""
    cards = end.held
    for run in range(table.runs):
        start = table.starts[run]
        cards ^= table.flips[run, end.held >> start & (1 << _RUN) - 1] << start
    state = ((end.turn << 1 | end.by_tricks) << 1 | end.call_open) << 1 | (end.bury > 0)
    key: int = state << MOST_CARDS | cards
    return key


@inlined
def _pair(table: Record, key: int) -> int:
    """The first of the two slots for `key`. It keeps the position with more cards."""
    slot: int = key * SPREAD >> 40 & table.size - 2
    return slot


@inlined
def look_up(table: Record, key: int, rest: int) -> tuple[int, int, int]:
    """The lower bound, the upper bound and the best lead, as far as they are known."""
    slot = _pair(table, key)
    first, second = table.entries[slot], table.entries[slot + 1]
    entry = first if first >> _KEY_SHIFT == key else second
    if entry >> _KEY_SHIFT != key:
        return 0, rest, NO_CARD
    return entry >> 13 & 127, entry >> 6 & 127, entry & 63


@inner
def _grow(table: Record) -> None:
    size = table.size
    table.size = 2 * size
    for slot in range(size):
        entry = table.entries[slot]
        moves_up = _pair(table, entry >> _KEY_SHIFT) >= size
        table.entries[slot] = 0 if moves_up else entry
        table.entries[slot + size] = entry if moves_up else 0


@inner
def store(table: Record, key: int, low: int, high: int, lead: int) -> None:
    table.stored += 1
    if table.stored > table.size and table.size < _FULL_SIZE:
        _grow(table)
    slot = _pair(table, key)
    first = table.entries[slot] >> _KEY_SHIFT
    if count(key & _ALL_CARDS) < count(first & _ALL_CARDS):
        slot += 1
    elif first != key:
        table.entries[slot + 1] = table.entries[slot]
    # Seven bits for each bound, and six for the lead.
    table.entries[slot] = key << _KEY_SHIFT | low << 13 | high << 6 | lead

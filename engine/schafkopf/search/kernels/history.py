"""What a search learns about the order of cards in its own deal.

The same choices come up again and again, so their order is kept until it proves wrong. Then the
card that succeeded gains merit, and those that failed before it lose some. Both tables are hashed
and inexact: a clash costs nodes, never a value.
"""

from typing import Any

import numpy as np

from schafkopf.search.kernels.compiler import highest, inlined, inner
from schafkopf.search.kernels.layout import MOST_CARDS, Record
from schafkopf.search.kernels.transpositions import SPREAD

CARD_BITS = 6
_ORDER_BITS = 3 * CARD_BITS
"""An order names its first three cards, the first in the lowest bits."""
_CHECK_BITS = 13
_LEAST_SIZE, _FULL_SIZE = 1 << 6, 1 << 14
_TRICK_MERIT, _HAND_MERIT = 800, 1000
"""The most that a card can gain or lose, in the units of the ordering's weights."""

HISTORY: list[Any] = [
    ("last_slot", np.int64),
    ("orders", np.int32, _FULL_SIZE),
    # The merits of one situation start at its slot, and overlap those of others.
    ("merits", np.int16, _FULL_SIZE + MOST_CARDS),
]


@inner
def forget(search: Record) -> None:
    """Start afresh, with tables that are smaller the fewer tricks are left."""
    size = min(_LEAST_SIZE << search.tricks_left, _FULL_SIZE)
    search.last_slot = size - 1
    for slot in range(size):
        search.orders[slot] = 0
    for slot in range(size + MOST_CARDS):
        search.merits[slot] = 0


@inlined
def _slot(search: Record, key: int) -> int:
    slot: int = key * SPREAD >> 50 & _FULL_SIZE - 1 & search.last_slot
    return slot


@inlined
def _check(key: int) -> int:
    """Tells the keys of one slot apart. It is never 0, which marks an empty slot."""
    return key * SPREAD >> 50 - _CHECK_BITS & (1 << _CHECK_BITS) - 1 | 1


@inlined
def kept_order(search: Record, key: int) -> int:
    """The order of the choice `key`, or 0 if there is none."""
    entry: int = search.orders[_slot(search, key)]
    return entry & (1 << _ORDER_BITS) - 1 if entry >> _ORDER_BITS == _check(key) else 0


@inlined
def keep_order(search: Record, key: int, order: int) -> None:
    search.orders[_slot(search, key)] = _check(key) << _ORDER_BITS | order


@inlined
def _situations(search: Record) -> tuple[int, int]:
    """The slots for the card to beat: at this point of a trick, and with this very hand."""
    moment = search.laid if search.laid else search.tricks_left
    by_trick = _slot(search, ~(moment << CARD_BITS | search.best))
    return by_trick, _slot(search, search.hands[search.turn] << CARD_BITS | search.best)


@inlined
def merit(search: Record, card: int) -> int:
    by_trick, by_hand = _situations(search)
    total: int = search.merits[by_trick + card] + search.merits[by_hand + card]
    return total


@inlined
def _credit(search: Record, card: int, sign: int) -> None:
    """Move the merits towards their limits: fast for a hand, slowly for what all hands share."""
    by_trick, by_hand = _situations(search)
    merits = search.merits
    merits[by_trick + card] += (sign * _TRICK_MERIT - merits[by_trick + card]) // 8
    merits[by_hand + card] += (sign * _HAND_MERIT - merits[by_hand + card]) // 2


@inner
def learn(search: Record, key: int, card: int, failed: int) -> None:
    """At the choice `key`, `card` has succeeded only after others had `failed`."""
    search.orders[_slot(search, key)] = 0
    cards = failed | 1 << card
    while cards:
        other = highest(cards)
        cards &= cards - 1
        _credit(search, other, 1 if other == card else -1)

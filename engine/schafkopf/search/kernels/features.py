"""What a policy notices, as notes: small numbers from 0 to 15.

All of it comes from the mover's own hand and from what the whole table has seen. The *spot* is what
all of the mover's cards share.
"""

import numpy as np

from schafkopf.search.kernels.compiler import count, inlined
from schafkopf.search.kernels.layout import Record

NOTE_VALUES = 16
SPOT_NOTES, CARD_NOTES = 33, 20

_REACH = np.dtype([(name, np.int64) for name in ("cards", "voids", "players")])
"""What some of those still to play may hold, the suits that they may trump, and their number."""
OUTLOOK = np.dtype(
    [
        *((name, np.int64) for name in ("hand", "out", "takers", "lengths", "stake")),
        *((name, np.int64) for name in ("friends", "doubtful", "unclear", "ours", "theirs")),
        *((name, np.int64) for name in ("foes_trump", "friends_trump", "sure", "least", "most")),
        ("against", _REACH),
        ("helping", _REACH),
    ]
)
"""What the notes on the spot and on each card build on."""


@inlined
def danger(game: Record, out: int, reach: Record, led: int, best: int) -> int:
    """How many cards of some later players may beat `best`, and how likely they are to trump."""
    higher = reach.cards & ~(-1 << best)
    is_trumped = game.trumps >> best & 1
    above = min(count(higher & (game.trumps if is_trumped else led)), 3)
    if led == game.trumps or not higher & game.trumps:
        return above
    if reach.voids & led:
        return above + 12
    return above + (8 if count(out & led) <= reach.players + 1 else 4)


@inlined
def top_four(left: int, hand: int) -> tuple[int, int]:
    """Which of the four highest cards `left` are in `hand`, as bits, and the cards below them."""
    pattern = 0
    for place in range(4):
        pattern |= (left & -left & hand != 0) << place
        left &= left - 1
    return pattern, left

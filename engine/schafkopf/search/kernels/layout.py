"""The records that kernels work on.

A card is its place in the game's sorted deck: trumps first, each group from high to low.
A set of cards is a mask with those bits, and a set of seats likewise.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

MOST_SEATS = 5
MOST_CARDS = 37
MOST_IN_HAND = 10
MOST_RUNNERS = 14
NO_CARD = 63
"""Weaker than every card."""
UNSEEN_UNDER = -1

# A world is one way the cards can lie: a mask for each seat, and these two.
ASIDE_PLACE = MOST_SEATS
"""The blind or the bury."""
UNDER_PLACE = MOST_SEATS + 1
PLACES = MOST_SEATS + 2

# What the players are after.
POINTS, TOUT, BETTEL, RAMSCH, LEASTER = range(5)

# How a seat plays on: by the rules of thumb, as people do, or as well as practice has taught it.
THUMB, HUMAN, STRONG = range(3)
STYLES = 3

# How a game with two sides ends for the declarers.
LOST_SCHWARZ, LOST_SCHNEIDER, LOST, WON, WON_SCHNEIDER, WON_SCHWARZ = range(6)
GRADES = 6


def _integers(names: str) -> list[Any]:
    return [(name, np.int64) for name in names.split()]


GAME = np.dtype(
    [
        *_integers("seats hand_size aim deck trumps fat courts has_blind"),
        *_integers("partner_card called called_suit kept_ace"),
        *_integers("may_run_away may_withhold has_hold_card needs_trick"),
        *_integers("worst_grade best_grade runners price"),
        ("points", np.int64, MOST_CARDS),
        ("group", np.int64, MOST_CARDS),
        # What the declarers need for each grade, and whether that counts tricks or points.
        ("needs", np.int64, GRADES),
        ("by_tricks", np.int64, GRADES),
        ("prices", np.int64, (GRADES, MOST_RUNNERS + 1)),
    ],
    align=True,
)

POSITION = np.dtype(
    [
        ("hands", np.int64, MOST_SEATS),
        ("won", np.int64, MOST_SEATS),
        ("points", np.int64, MOST_SEATS),
        ("latest", np.int64, MOST_SEATS),
        *_integers("declarer side run under aside call_open tricks_left turn"),
        # The open trick. `led` is the mask of its group, or 0.
        *_integers("laid led best holder trick trick_points"),
        # What all have seen, for the policy: cards, voids, and the odds of being the partner.
        *_integers("seen"),
        ("shown", np.int64, MOST_SEATS),
        ("lacks", np.int64, MOST_SEATS),
        ("odds", np.float64, MOST_SEATS),
        ("styles", np.int8, MOST_SEATS),
    ],
    align=True,
)

OUTCOME = np.dtype(
    [
        (name, np.float64)
        for name in ("payout", "win", "schneider", "schneidered", "points", "trick")
    ]
)
"""How a deal ends for one seat, before doubles and the pot."""

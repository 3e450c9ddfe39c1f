"""The coach's chances against what happened in the games of ``human.jsonl``.

``python -m benchmarks.chances [POSITIONS]`` draws so many unforced cards from each game, and takes
the chance of winning that the coach gives the card which was played.
"""

import sys
from random import Random

import numpy as np

from benchmarks.bot_humans import choices
from schafkopf.coach import assess
from tests.support.games import deal_of, rows

EFFORT = 0.15
"""Few samples make a chance noisy, but not biased."""
BINS = 5


def stated_and_won(games, each):
    for number, row in enumerate(games):
        winners, positions = deal_of(row).bill.winners, list(choices([row]))
        for view, action in Random(number).sample(positions, each):
            yield assess(view, effort=EFFORT)[action].win, view.seat in winners


if __name__ == "__main__":
    each = int(sys.argv[1]) if sys.argv[1:] else 2
    stated, won = np.array(list(stated_and_won(rows("human.jsonl"), each))).T
    for number in range(BINS):
        own = np.minimum(stated * BINS, BINS - 1).astype(int) == number
        error = won[own].std() / np.sqrt(own.sum())
        figures = f"stated {stated[own].mean():.1%}, won {won[own].mean():.1%} ± {error:.1%}"
        print(f"{own.sum()} cards: {figures}")

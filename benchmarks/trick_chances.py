"""A hint's chance of taking the trick, against what happened in the games of ``human.jsonl``.

``python -m benchmarks.trick_chances [GAMES]`` takes every unforced card of so many games that no
policy was trained on. A trick that the view proves won or lost has no figure, and is left out.
"""

import sys

import numpy as np

from benchmarks.bot_humans import choices
from schafkopf.coach import assess
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.gifts import is_lost
from schafkopf.maxims.spot import Spot
from tests.support.games import deal_of, rows
from tools.policy.decisions import HELD_OUT

EFFORT = 0.15
BINS = ((0, 0), (1, 3), (4, 6), (7, 9), (10, 10))
"""In tenths, as a hint words them."""


def stated_and_taken(games):
    for row in games:
        end = deal_of(row)
        for view, action in choices([row]):
            spot, card = Spot(view, view.legal_cards()), action.card
            if not (spot.is_ours(card) or is_lost(spot, card)):
                winner = end.tricks[len(view.tricks)].winner
                is_taken = (winner in end.declarers) == (view.seat in end.declarers)
                yield tenths(assess(view, effort=EFFORT)[action].trick), is_taken


if __name__ == "__main__":
    games = rows("human.jsonl")[::HELD_OUT][: int(sys.argv[1]) if sys.argv[1:] else None]
    stated, taken = np.array(list(stated_and_taken(games))).T
    for low, high in BINS:
        own = (low <= stated) & (stated <= high)
        error = taken[own].std() / np.sqrt(own.sum())
        figures = f"stated {stated[own].mean() / 10:.1%}, taken {taken[own].mean():.1%}"
        print(f"{low} to {high} in 10, {own.sum()} cards: {figures} ± {error:.1%}")

"""How often the practised policy beats the fitted one, without any search."""

import numpy as np

from schafkopf.search.kernels.layout import (
    MOST_CARDS,
    OUTCOME,
    POSITION,
)
from schafkopf.search.kernels.policy import (
    roll_out,
)
from schafkopf.search.rollouts import player_of
from tools.manifest import read_manifest
from tools.policy.deals import games


def share_won(preset, size=40_000):
    """By the practised policy against the fitted one, in duplicate, on deals of their own."""
    won = []
    for code, positions in games(preset, size, np.random.default_rng([1, 0])):
        results = np.zeros((2, len(positions)), OUTCOME)
        for outcomes, seats in zip(results, (positions["side"], ~positions["side"]), strict=True):
            positions["practised"] = seats
            room = np.zeros(1, POSITION), np.zeros(MOST_CARDS, np.int64)
            roll_out(*player_of(code), positions, -1, 0, *room, outcomes)
        is_declaring = positions["side"] & 1
        won += [0.5 + (results[0]["win"] - results[1]["win"]) * (is_declaring - 0.5)]
    return np.concatenate(won).mean()


if __name__ == "__main__":
    for preset in read_manifest().policies.practice.deals:
        print(f"{preset}: wins {share_won(preset):.1%} against the fitted policy")

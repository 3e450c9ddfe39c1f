"""How the share of people's cards that a network picks grows with the games that it learns from.

Each network starts from the thumb policy. The strong one is a better start, but it has already
learned from all the games.
"""

import numpy as np

from schafkopf.search.rollouts import networks
from tests.support.games import deal_of, rows
from tools.manifest import read_manifest
from tools.policy.decisions import HELD_OUT, human_game, noted
from tools.policy.fit import agreement, fit
from tools.policy.network import weights_of
from tools.policy.trainer import FROM_THUMB, LEAD_AND_FOLLOW

SIZES = 100, 200, 400, 800, 1600


def share_picked(known, held_out, rng):
    recipe, hits = read_manifest().policies.habits, 0
    for number in LEAD_AND_FOLLOW:
        learned, asked = (data[data["network"] == number] for data in (known, held_out))
        weights = fit(learned, FROM_THUMB * weights_of(networks()[number]), recipe, rng)
        hits += agreement(asked, weights) * len(asked)
    return hits / len(held_out)


if __name__ == "__main__":
    games = [noted(*human_game(deal_of(row))) for row in rows("human.jsonl")]
    held_out, rng = np.concatenate(games[::HELD_OUT]), np.random.default_rng(0)
    del games[::HELD_OUT]
    for size in SIZES:
        parts = [np.concatenate(games[at : at + size]) for at in range(0, len(games), size)]
        share = np.mean([share_picked(part, held_out, rng) for part in parts])
        print(f"{size} games: {share:.1%}", flush=True)

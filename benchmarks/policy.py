"""How often the strong and the human policy beat the rules of thumb's, without any search."""

import numpy as np

from schafkopf.search.kernels.layout import HUMAN, MOST_SEATS, STRONG, THUMB
from schafkopf.search.rollouts import roll_out
from tools.manifest import read_manifest
from tools.policy.deals import games


def share_won(preset, style, rival=THUMB, size=40_000):
    """In duplicate, on deals of their own."""
    won = []
    for code, positions in games(preset, size, np.random.default_rng([1, 0])):
        is_declaring, wins = positions["side"][:, None] >> np.arange(MOST_SEATS) & 1, []
        for styles in ((style, rival), (rival, style)):
            positions["styles"] = np.where(is_declaring, *styles)
            wins.append(roll_out(code, positions, 0)["win"])
        won.append(0.5 + (wins[0] - wins[1]) * (is_declaring[:, 0] - 0.5))
    return np.concatenate(won).mean()


if __name__ == "__main__":
    for preset in read_manifest().policies.practice.deals:
        strong, human = share_won(preset, STRONG), share_won(preset, HUMAN)
        print(f"{preset}: the strong policy wins {strong:.1%}, the human one {human:.1%}")

"""How a hand fares when the unseen cards are dealt many times, and all play as people do."""

import numpy as np

from schafkopf.coach.values.games import WORLDS, try_aims
from schafkopf.coach.values.outcomes import add_stakes
from schafkopf.rules.actions import Pick
from schafkopf.rules.view import View
from schafkopf.search.belief import believe
from schafkopf.search.kernels.layout import HUMAN, Array
from schafkopf.search.rollouts import roll_out

_POOL = 2
"""So many worlds are weighed for each deal that is counted."""


def simulate(view: View, deals: int, seed: int) -> Array:
    """An `OUTCOME` record for each deal. The play has begun, or the seat is asked to pick."""
    rng = np.random.default_rng([abs(seed), seed < 0])
    if view.game is None:
        [trial] = try_aims(view, rng, _POOL * deals / WORLDS, [Pick()], HUMAN).trials
        picked: Array = trial.outcomes[Pick()][_drawn(trial.weights, deals, rng)]
        return picked
    belief = believe(view, _POOL * deals, rng)
    positions = belief.positions[_drawn(belief.weights, deals, rng)]
    positions["styles"] = HUMAN
    return add_stakes(view, view.game, positions, roll_out(belief.code, positions, view.seat))


def _drawn(weights: Array, size: int, rng: np.random.Generator) -> Array:
    """`size` indices, each about as often as its weight says."""
    marks = (np.arange(size) + rng.random()) / size * weights.sum()
    indices: Array = np.cumsum(weights)[:-1].searchsorted(marks)
    return indices

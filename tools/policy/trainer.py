"""Both steps of training, from the manifest's numbers to ``search/policy.npz``."""

import numpy as np

from schafkopf.rules.game import usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search.kernels.policy import FITTED
from schafkopf.search.rollouts import WEIGHTS, player_of
from schafkopf.search.translation import encode
from tools.manifest import Policies
from tools.policy.fit import fitted_networks
from tools.policy.network import store
from tools.policy.practice import practised_networks


def train(recipe: Policies) -> None:
    """The engine in this process plays by the new weights afterwards."""
    rng = np.random.default_rng(recipe.seed)
    _, policy, _ = player_of(encode(usual_game(load_rules())))
    fitted = fitted_networks(recipe.fit, rng)
    store(fitted, policy, slice(FITTED))
    store(practised_networks(recipe.practice, fitted, policy, rng), policy, slice(FITTED, None))
    np.savez_compressed(str(WEIGHTS), rows=policy["rows"], output=policy["output"])

"""All steps of training, from the manifest's numbers to ``search/policy.npz``."""

import numpy as np

from schafkopf.search.kernels.layout import HUMAN, STRONG
from schafkopf.search.kernels.policy import NETWORKS
from schafkopf.search.rollouts import WEIGHTS, networks
from tests.support.games import deal_of, rows
from tools.manifest import Policies
from tools.policy.decisions import HELD_OUT, human_game, noted, thumb_game
from tools.policy.fit import fit
from tools.policy.network import store, untrained
from tools.policy.practice import practice_rounds

LEAD_AND_FOLLOW = (0, 1)
FROM_THUMB, FROM_HABITS, FROM_STRONG = np.float32([0.5, 0.8, 0.45])
"""Weights are scaled down before they learn anew, so that they are less sure of themselves."""


def _noted(games):
    return np.concatenate([noted(*game) for game in games if game])


def fit_human(starts, recipe, rng):
    """Fit and store the networks to lead and to follow."""
    games = (row for number, row in enumerate(rows("human.jsonl")) if number % HELD_OUT)
    data = _noted(human_game(deal_of(row)) for row in games)
    pair = [fit(data[data["network"] == n], starts[n], recipe, rng) for n in LEAD_AND_FOLLOW]
    for weights, network in zip(pair, networks()[2 * HUMAN :], strict=False):
        store(weights, network)
    return np.array(pair)


def fit_thumb(recipe, rng):
    """Fit and store the networks of every aim. Returns those for points."""
    data = _noted(thumb_game(recipe.shares, number) for number in range(recipe.deals))
    fitted = []
    for number in (*LEAD_AND_FOLLOW, *range(2 * STRONG + 2, NETWORKS)):
        fitted.append(fit(data[data["network"] == number], untrained(rng), recipe.fit, rng))
        store(fitted[-1], networks()[number])
    return np.array(fitted[:2])


def save() -> None:
    np.savez_compressed(str(WEIGHTS), spot=networks()["spot"], card=networks()["card"])


def train(recipe: Policies) -> None:
    """The engine in this process plays by the new weights afterwards."""
    rng = np.random.default_rng(recipe.seed)
    habits = fit_human(FROM_THUMB * fit_thumb(recipe.thumb, rng), recipe.habits, rng)
    rounds = practice_rounds(recipe.practice, FROM_HABITS * habits, rng)
    for number, weights in enumerate(rounds, 1):
        print(f"round {number} of {recipe.practice.rounds}", flush=True)
        strong = weights
    fit_human(FROM_STRONG * strong, recipe.human, rng)
    save()

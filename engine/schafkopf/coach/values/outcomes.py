"""From outcomes in many worlds to each choice's figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import hypot, isnan, nan
from typing import NamedTuple

import numpy as np

from schafkopf.coach.assessment import Choice
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game
from schafkopf.rules.view import View
from schafkopf.search.belief import Belief
from schafkopf.search.kernels.layout import Array

CLOSE_ERRORS = 1.0
"""A choice within this many standard errors of the best is too close to separate."""
CLOSE_SHARE = 0.01
"""So is one within this share of the stake."""


class Trial(NamedTuple):
    """One way of trying the choices: by rollouts, or by solving."""

    share: float
    weights: Array
    outcomes: Mapping[Action, Array]
    """`OUTCOME` records by world. A hopeless choice may have been tried in the first few only."""


@dataclass(frozen=True)
class Study:
    belief: Belief
    trials: tuple[Trial, ...]
    """The first is by rollouts, which alone give points and tricks."""
    plans: Mapping[Action, Contract] = field(default_factory=dict)
    is_exact: bool = False


def add_stakes(view: View, game: Game, positions: Array, outcomes: Array) -> Array:
    """Apply doubles, Kontras and the pot to `outcomes`, whose last axis follows `positions`."""
    unnamed = view.rules.billing.doubles + view.rules.billing.kontras
    said = len(view.doubles) + len(view.kontras) + bool(view.blitz)
    outcomes["payout"] *= 2.0 ** (said + view.doubler + unnamed)
    if view.pot and game.contract.definition.price.plays_for_pot:
        is_declaring = positions["side"][: outcomes.shape[-1]] >> view.seat & 1
        outcomes["payout"] += view.pot // 2 * is_declaring * (2 * outcomes["win"] - 1)
    return outcomes


def mean(values: Array, weights: Array) -> float:
    """Over the worlds in which the value is known."""
    known = ~np.isnan(values)
    weights = weights[: len(values)][known]
    return float(weights @ values[known] / weights.sum()) if len(weights) else nan


def gap(better: Array, worse: Array, weights: Array) -> tuple[float, float]:
    """The mean difference in payout over the worlds that both were tried in, and its error."""
    size = min(len(better), len(worse))
    differences = better["payout"][:size] - worse["payout"][:size]
    shares = weights[:size] / weights[:size].sum()
    middle = float(shares @ differences)
    return middle, float(np.linalg.norm(shares * (differences - middle)))


def lead(study: Study, better: Action, worse: Action) -> tuple[float, float]:
    """How much more `better` pays, over all trials, and the error of that."""
    trials = (trial for trial in study.trials if trial.share)
    gaps = [(t.share, *gap(t.outcomes[better], t.outcomes[worse], t.weights)) for t in trials]
    middle = round(sum(share * middle for share, middle, _ in gaps), 9)
    return middle, hypot(*(share * error for share, _, error in gaps))


def compare(study: Study) -> tuple[tuple[Choice, ...], float]:
    """The choices, best first, and the stake."""
    rolled = study.trials[0]
    trials = [trial for trial in study.trials if trial.share]

    def blended(action: Action, name: str) -> float:
        total = sum(t.share * mean(t.outcomes[action][name], t.weights) for t in trials)
        return 0.0 if isnan(total) else round(total, 9)

    def by_rollouts(action: Action, name: str) -> float | None:
        value = mean(rolled.outcomes[action][name], rolled.weights)
        return None if isnan(value) else round(value, 9)

    def merit(action: Action) -> tuple[int, float, float | None, float]:
        outcomes = rolled.outcomes[action]
        points = (by_rollouts(action, "points") or 0) * (1 if _wants_points(study) else -1)
        return len(outcomes), blended(action, "payout"), by_rollouts(action, "payout"), points

    best, *others = sorted(rolled.outcomes, key=merit, reverse=True)
    top = blended(best, "payout")
    stake = max(mean(abs(each["payout"]), rolled.weights) for each in _fully_tried(rolled))

    def choice(action: Action) -> Choice:
        loss, error = lead(study, best, action)
        loss = max(0.0, loss)
        is_equal = loss == 0 and error == 0
        error = 0.0 if study.is_exact else error
        return Choice(
            action=action,
            payout=top - loss,
            win=blended(action, "win"),
            loss=loss,
            error=error,
            is_close=loss <= max(CLOSE_ERRORS * error, CLOSE_SHARE * stake),
            is_equal=is_equal,
            schneider=blended(action, "schneider"),
            schneidered=blended(action, "schneidered"),
            points=by_rollouts(action, "points"),
            trick=by_rollouts(action, "trick") if isinstance(action, Play) else None,
            plan=study.plans.get(action),
        )

    return tuple(sorted(map(choice, (best, *others)), key=lambda each: each.loss)), stake


def _fully_tried(trial: Trial) -> list[Array]:
    return [each for each in trial.outcomes.values() if len(each) == len(trial.weights)]


def _wants_points(study: Study) -> bool:
    contract = study.belief.view.contract
    return contract is None or not contract.is_for_ducking

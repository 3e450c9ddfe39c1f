"""By how much the right answer leads all others, under rollouts and under solves.

Both work from the learner's view alone. Importing this loads Numba.
"""

from collections.abc import Collection, Iterable
from math import inf
from typing import NamedTuple

import numpy as np

from schafkopf.coach.values.cards import value_cards
from schafkopf.coach.values.games import value_talk
from schafkopf.coach.values.outcomes import Study, Trial, mean
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.results import WINNING_POINTS
from schafkopf.rules.view import View
from schafkopf.search.belief import thin
from schafkopf.search.kernels.layout import OUTCOME, Array
from schafkopf.search.solver import reaches
from schafkopf_tutor.learning.exercises.thumb import by_thumb

WHOLE_DEALS = 40
"""Solved for a decision before the play, at an effort of 1."""


class Lead(NamedTuple):
    """In points of win chance."""

    points: float
    error: float


def trials(view: View, offered: Collection[Action], seed: int, effort: float) -> tuple[Trial, ...]:
    """By rollouts, then by solves. Early in the play there are no solves."""
    rng = np.random.default_rng(seed)
    if view.phase is Phase.PLAYING:
        return value_cards(view, rng, effort).trials
    studies = [rolled_talk(view, action, seed, effort) for action in offered]
    belief = studies[0].belief
    outcomes = {it: each.trials[0].outcomes[it] for it, each in zip(offered, studies, strict=True)}
    chosen, weights = thin(belief.weights, max(2, round(WHOLE_DEALS * effort)), rng)
    deals = [belief.deal(number) for number in chosen]
    solved = {action: _solved(deals, action) for action in offered}
    return Trial(1, belief.weights, outcomes), Trial(1, weights, solved)


def rolled_talk(view: View, action: Action, seed: int, effort: float) -> Study:
    """`action` is tried in every world, even if it is hopeless. One seed gives the same worlds."""
    return value_talk(view, np.random.default_rng(seed), effort, action)


def _solved(deals: Iterable[Deal], action: Action) -> Array:
    """A whole deal is solved for the win alone, so the payout is plus or minus 1."""
    wins = []
    for deal in deals:
        deal = deal.apply(action)
        while deal.phase not in (Phase.KONTRA, Phase.PLAYING) and deal.to_move is not None:
            deal = by_thumb(deal)
        leads = reaches(deal, WINNING_POINTS).values()
        wins.append(any(leads) if 0 in deal.declarers else all(leads))
    outcomes = np.zeros(len(wins), OUTCOME)
    outcomes["win"], outcomes["payout"] = wins, 2 * np.array(wins) - 1
    return outcomes


def average(trial: Trial, action: Action, name: str) -> float:
    return mean(trial.outcomes[action][name], trial.weights)


def lead(trial: Trial, good: Iterable[Action], wrong: Collection[Action]) -> Lead:
    """The smallest lead of a `good` action over a `wrong` one."""
    stake = max(mean(abs(each["payout"]), trial.weights) for each in trial.outcomes.values())
    leads = (_lead(trial, better, worse, stake) for better in good for worse in wrong)
    return min(leads, default=Lead(inf, 0))


def _lead(trial: Trial, better: Action, worse: Action, stake: float) -> Lead:
    """A win in place of a loss is worth twice the stake. What pays less never leads."""
    shares = trial.weights / trial.weights.sum()

    def gap(name: str, scale: float) -> Lead:
        gains = scale * (trial.outcomes[better][name] - trial.outcomes[worse][name])
        middle = float(shares @ gains)
        return Lead(middle, float(np.linalg.norm(shares * (gains - middle))))

    payout = gap("payout", 100 / (2 * stake or 1))
    return max(payout, gap("win", 100)) if payout.points > 0 else payout

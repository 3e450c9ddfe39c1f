"""By how much some answers lead the others, in each of several kinds of trial.

All work from the learner's view alone. Importing this loads Numba.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from math import hypot
from typing import NamedTuple

import numpy as np

from schafkopf.coach import Choice, Company
from schafkopf.coach.values.cards import is_solvable, value_cards
from schafkopf.coach.values.games import by_move, try_aims
from schafkopf.coach.values.outcomes import Study, Trial, compare, mean
from schafkopf.rules.actions import Action, Announce, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.results import WINNING_POINTS
from schafkopf.rules.view import View
from schafkopf.search.belief import Belief, thin
from schafkopf.search.kernels.layout import HUMAN, OUTCOME, STRONG, Array
from schafkopf.search.solver import reaches, solve_positions
from schafkopf_tutor.learning.exercises.thumb import by_thumb

WHOLE_DEALS = 60
"""Solved at an effort of 1, where nearly all cards are still to be played."""
_FOR_SOLVES = 3
"""Times the effort. The coach solves so few deals that a puzzle could pass by luck."""
_MOST_RIVALS = 2
"""For a game or a bury, only the likeliest wrong answers are solved."""
_STYLES = {Company.PEOPLE: HUMAN, Company.STRONG: STRONG, Company.ANY: HUMAN}
"""In which all play on after a decision before the first card."""

Moves = Sequence[Action]


class Lead(NamedTuple):
    """In points of win chance, or as much in payout."""

    points: float
    error: float


def leads(
    view: View, good: Moves, poor: Moves, seed: int, effort: float
) -> Iterator[tuple[str, Lead]]:
    """The least lead of a `good` answer over a `poor` one, by trial. The slowest comes last.

    ``people`` and ``strong`` are rollouts in that company. ``any`` are rollouts and ``solved`` are
    open-card solutions, both of deals that are drawn without regard to the bids and the play.
    """
    rng = np.random.default_rng(seed)
    trials = _of_cards if view.phase is Phase.PLAYING else _of_talk
    return trials(view, good, poor, rng, effort)


def _of_cards(
    view: View, good: Moves, poor: Moves, rng: np.random.Generator, effort: float
) -> Iterator[tuple[str, Lead]]:
    cards = tuple(card for card in view.legal_cards() if Play(card) in (*good, *poor))
    for company in _STYLES:
        more = _FOR_SOLVES if company is Company.ANY and is_solvable(view) else 1
        study = value_cards(view, rng, more * effort, company, cards)
        yield company.value, _lead_in(study, study.trials[0], good, poor)
    if is_solvable(view):
        yield "solved", _lead_in(study, study.trials[1], good, poor)
        return
    chosen, weights = _few(study.belief, rng, effort)
    outcomes = solve_positions(study.belief.code, study.belief.positions[chosen], cards)
    solved = Trial(1, weights, dict(zip(map(Play, cards), outcomes, strict=True)))
    yield "solved", lead(solved, good, poor)


def _lead_in(study: Study, trial: Trial, good: Moves, poor: Moves) -> Lead:
    """Where every deal that fits was tried, their differences are no error of sampling."""
    found = lead(trial, good, poor)
    is_whole = study.belief.is_complete and len(trial.weights) == len(study.belief.weights)
    return found._replace(error=0) if is_whole else found


def _of_talk(
    view: View, good: Moves, poor: Moves, rng: np.random.Generator, effort: float
) -> Iterator[tuple[str, Lead]]:
    """Only a game or a bury is solved: after a bid, it is still open what will be played."""
    for company, style in _STYLES.items():
        study = by_move(try_aims(view, rng, effort, good, style, company))
        choices, stake = compare(study)
        yield company.value, lead_among(view, choices, stake, good, poor)
    if view.phase not in (Phase.ANNOUNCING, Phase.BURYING) or not all(map(_is_for_points, good)):
        return
    rivals = [it.action for it in choices if it.action in poor and _is_for_points(it.action)]
    if rivals := rivals[:_MOST_RIVALS]:
        chosen, weights = _few(study.belief, rng, effort)
        deals = [study.belief.deal(number) for number in chosen]
        solved = Trial(1, weights, {it: _declared(deals, it) for it in (*good, *rivals)})
        yield "solved", lead(solved, good, rivals)


def _few(belief: Belief, rng: np.random.Generator, effort: float) -> tuple[Array, Array]:
    return thin(belief.weights, max(2, round(WHOLE_DEALS * effort)), rng)


def _is_for_points(action: Action) -> bool:
    return not (isinstance(action, Announce) and action.contract.is_by_tricks)


def _declared(deals: Sequence[Deal], action: Action) -> Array:
    """A whole deal is solved for the win alone, which pays the game's base price."""
    outcomes = np.zeros(len(deals), OUTCOME)
    for outcome, deal in zip(outcomes, deals, strict=True):
        deal = deal.apply(action)
        while deal.phase not in (Phase.KONTRA, Phase.PLAYING) and deal.to_move is not None:
            deal = by_thumb(deal)
        assert deal.game is not None
        wins = reaches(deal, WINNING_POINTS).values()
        outcome["win"] = any(wins) if 0 in deal.declarers else all(wins)
        shares = deal.rules.seats - len(deal.declarers) if len(deal.declarers) == 1 else 1
        outcome["payout"] = (2 * outcome["win"] - 1) * shares * deal.game.base_price
    return outcomes


def lead(trial: Trial, good: Iterable[Action], poor: Collection[Action]) -> Lead:
    stake = max(mean(abs(each["payout"]), trial.weights) for each in trial.outcomes.values())
    shares = trial.weights / trial.weights.sum()

    def gap(better: Action, worse: Action, name: str, scale: float) -> Lead:
        gains = scale * (trial.outcomes[better][name] - trial.outcomes[worse][name])
        middle = float(shares @ gains)
        return Lead(middle, float(np.linalg.norm(shares * (gains - middle))))

    return min(
        _wider(gap(*pair, "payout", _scale(stake)), gap(*pair, "win", 100))
        for pair in product(good, poor)
    )


def lead_among(
    view: View, choices: Iterable[Choice], stake: float, good: Moves, poor: Moves
) -> Lead:
    """As `lead`, from the coach's figures. Its chances for bids are of different games."""
    found = {choice.action: choice for choice in choices}
    scale, is_bid = _scale(stake), Pass() in found

    def gap(better: Action, worse: Action) -> Lead:
        one, other = found[better], found[worse]
        payout = Lead(scale * (other.loss - one.loss), scale * hypot(one.error, other.error))
        win = payout._replace(points=100 * (one.win - other.win))
        return payout if is_bid else _wider(payout, win)

    return min(gap(*pair) for pair in product(good, poor))


def _scale(stake: float) -> float:
    """A win in place of a loss is worth twice the stake."""
    return 100 / (2 * stake or 1)


def _wider(payout: Lead, win: Lead) -> Lead:
    """What pays less never leads."""
    return max(payout, win) if payout.points > 0 else payout

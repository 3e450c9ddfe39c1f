"""Which card the coach plays: the best that keeps the conventions, unless another clearly gains."""

from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np

from schafkopf import maxims
from schafkopf.coach.assessment import Assessment, Departure, Edge
from schafkopf.coach.grades import NOISE
from schafkopf.coach.values.cards import value_cards
from schafkopf.coach.values.needless import confirmed_gifts, dominated
from schafkopf.coach.values.outcomes import (
    CLOSE_ERRORS,
    CLOSE_SHARE,
    Study,
    compare,
    gap,
    lead,
    mean,
)
from schafkopf.maxims.conventions import card_conventions
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.view import View
from schafkopf.search.company import Company

CLEAR_GAIN = 0.06
"""Of the stake. A smaller gain is not worth a partner's trust."""


def assess_cards(
    view: View, rng: np.random.Generator, effort: float, company: Company
) -> Assessment:
    by_thumb, study = maxims.advise(view), value_cards(view, rng, effort, company)
    choices, stake = compare(study)
    found = Assessment(
        view,
        choices,
        choices[0].action,
        by_thumb,
        study.is_exact,
        stake,
        study.belief,
        confirmed_gifts(view, choices),
        dominated(study, choices),
        card_conventions(view),
    )

    def gain_among(others: Company, new: Action, usual: Action) -> tuple[float, float]:
        cards = tuple(card for card in view.legal_cards() if Play(card) in (new, usual))
        fresh = value_cards(view, rng, effort, others, cards)
        gain, error = lead(fresh, new, usual)
        return gain, 0.0 if fresh.is_exact else error

    return _choose(found, study, gain_among)


def _choose(
    found: Assessment,
    study: Study,
    gain_among: Callable[[Company, Action, Action], tuple[float, float]],
) -> Assessment:
    """Start within the narrowest convention, and leave one after the other."""
    wider = [*(it.actions for it in found.conventions), found.view.legal_actions()]
    action, exception = _best_of(found, study, wider[0]), None
    for convention, allowed in zip(found.conventions, wider[1:], strict=True):
        new = _best_of(found, study, allowed)
        is_forced_off, least = found.is_needless(action), CLEAR_GAIN * found.stake
        if new in convention.actions or not (is_forced_off or lead(study, new, action)[0] > least):
            continue
        gains: list[float] = []
        for others in (Company.PEOPLE, Company.STRONG):
            gain, error = gain_among(others, new, action)
            if not is_forced_off and gain <= max(least, NOISE * error):
                break
            gains.append(gain)
        else:
            action, exception = new, Departure(convention, action, *gains)
    edges = (_edge(found, study, action, it.action) for it in found.choices)
    return replace(found, action=action, exception=exception, edges=tuple(filter(None, edges)))


def _best_of(found: Assessment, study: Study, allowed: Collection[Action]) -> Action:
    """The rules of thumb's card if it is close to the best, so that a partner can read it."""
    actions = [choice.action for choice in found.choices if choice.action in allowed]
    sound = [action for action in actions if not found.is_needless(action)] or actions
    close = [action for action in sound if _is_close(found, study, sound[0], action)]
    # Solutions cannot tell which of these cards leaves the others a guess, but rollouts can.
    close = [it for it in close if not any(_edge(found, study, other, it) for other in close)]
    return found.by_thumb.action if found.by_thumb.action in close else close[0]


def _is_close(found: Assessment, study: Study, better: Action, worse: Action) -> bool:
    loss, error = lead(study, better, worse)
    noise = 0.0 if study.is_exact else CLOSE_ERRORS * error
    return loss <= max(noise, CLOSE_SHARE * found.stake)


def _edge(found: Assessment, study: Study, action: Action, other: Action) -> Edge | None:
    if not (study.is_exact and _is_close(found, study, action, other)):
        return None
    _, weights, outcomes = study.trials[0]
    gain = gap(outcomes[action], outcomes[other], weights)[0]
    if gain <= CLEAR_GAIN * found.stake:
        return None
    return Edge(other, gain, *(mean(outcomes[it]["win"], weights) for it in (action, other)))

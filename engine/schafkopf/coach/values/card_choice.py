"""Which card the coach plays: the best that keeps the conventions, unless another clearly gains."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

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
    wider = [*(it.actions for it in found.conventions), view.legal_actions()]
    candidates = [_best_of(found, study, allowed) for allowed in wider]

    @cache
    def study_among(others: Company) -> Study:
        cards = tuple(card for card in view.legal_cards() if Play(card) in candidates)
        return value_cards(view, rng, effort, others, cards)

    return _choose(found, study, candidates, study_among)


def _choose(
    found: Assessment,
    study: Study,
    candidates: Sequence[Action],
    study_among: Callable[[Company], Study],
) -> Assessment:
    """`candidates` are the best within each convention and of all. Leave one after the other."""
    action, exception = candidates[0], None
    for convention, new in zip(found.conventions, candidates[1:], strict=True):
        is_forced_off, least = found.is_needless(action), CLEAR_GAIN * found.stake
        if new in convention.actions or not (is_forced_off or lead(study, new, action)[0] > least):
            continue
        gains: list[float] = []
        for others in (Company.PEOPLE, Company.STRONG):
            fresh = study_among(others)
            gain, error = lead(fresh, new, action)
            if not is_forced_off and gain <= max(least, 0 if fresh.is_exact else NOISE * error):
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

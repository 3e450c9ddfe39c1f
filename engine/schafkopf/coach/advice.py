"""The move that a player of a given strength makes, and why."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from schafkopf import maxims
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.easy import easy_card
from schafkopf.coach.explain.hints import explainer, hint
from schafkopf.coach.explain.ties import Tie, ties
from schafkopf.coach.figures import assess
from schafkopf.coach.plan import plan_beside
from schafkopf.maxims import Advice
from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def _searches(view: View, level: Strength) -> bool:
    return level is Strength.HARD and len(view.legal_actions()) > 1


def _assessed(view: View, seed: int, effort: float = 1.0) -> Assessment:
    """A position always gets the same samples. The seed only picks where all cards are equal."""
    found = assess(view, effort=effort)
    equal = [found.action, *(it.action for it, tie in ties(found).items() if tie is Tie.TWINS)]
    is_open = len(equal) == len(found.choices)
    return replace(found, action=equal[seed % len(equal)]) if is_open else found


def advise(
    view: View, level: Strength = Strength.HARD, seed: int = 0, effort: float = 1.0
) -> Advice:
    """Raises `RuleError` if the seat is not to move. Only hard searches, and needs Numba."""
    if level is Strength.EASY and view.legal_cards():
        return easy_card(view)
    if _searches(view, level):
        told = explainer(_assessed(view, seed, effort))
        return Advice(told.chosen.action, told.reason)
    return maxims.advise(view, single_games=level is Strength.HARD)


class FullAdvice(NamedTuple):
    action: Action
    reason: Statement
    sentences: tuple[Statement, ...]
    """The reason, and all else that a hint says with the move."""
    plan: tuple[Statement, ...]


def advise_in_full(view: View, level: Strength, seed: int) -> FullAdvice:
    """As `advise`, with the seat's plan and what a hint adds to the reason."""
    if not _searches(view, level):
        advice = advise(view, level, seed)
        aims = plan_beside(view, advice.action)
        return FullAdvice(advice.action, advice.reason, (advice.reason,), aims)
    given = hint(view, _assessed(view, seed))
    return FullAdvice(given.action, given.reason, given.sentences, given.plan)

"""The move that a player of a given strength makes, and why."""

from enum import StrEnum

from schafkopf import maxims
from schafkopf.coach.assessing import assess
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.easy import easy_card
from schafkopf.maxims import Advice
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def advise(view: View, level: Strength = Strength.HARD, seed: int = 0) -> Advice:
    """Raises `RuleError` if the seat is not to move. Only hard uses `seed`, and needs Numba."""
    if level is Strength.EASY and view.legal_cards():
        return easy_card(view)
    if level is Strength.HARD and len(view.legal_actions()) > 1:
        return advice_from(assess(view, seed))
    return maxims.advise(view, single_games=level is Strength.HARD)


def advice_from(assessment: Assessment) -> Advice:
    """The coach's move, with the rule of thumb that agrees, or else with the figure."""
    if assessment.is_conventional:
        return assessment.conventional
    chosen, usual = assessment.chosen, assessment[assessment.conventional.action]
    win, other = round(100 * chosen.win), round(100 * usual.win)
    figure = Statement("search.pays-more", win=win)
    if win > other and assessment.view.game:
        figure = Statement("search.wins-more", win=win, other=other)
    return Advice(chosen.action, Statement("search.search", figure=figure))

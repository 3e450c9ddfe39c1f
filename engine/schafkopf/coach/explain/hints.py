"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass

from schafkopf.coach.assessment import Assessment
from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf.text.moves import question

BLUNDER = 0.4
"""Of the stake."""
_ERRORS = 2


@dataclass(frozen=True)
class Hint:
    action: Action
    think: Statement
    """What to think about here, without giving the move away."""
    reason: Statement
    """The move with its reason."""
    remarks: tuple[Statement, ...] = ()
    claims: tuple[Statement, ...] = ()


def _figure(assessment: Assessment, action: Action) -> Statement:
    figure = Statement("search.pays-more", win=round(100 * assessment[action].win))
    return Statement("search.search", figure=figure)


def hint(view: View, assessment: Assessment) -> Hint:
    action, usual = assessment.action, assessment.conventional
    reason = usual.reason if assessment.is_conventional else _figure(assessment, action)
    return Hint(action, question(view), reason)


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    return _figure(assessment, action)


def is_blunder(assessment: Assessment, action: Action) -> bool:
    choice = assessment[action]
    return (
        not choice.is_close and choice.loss - _ERRORS * choice.error >= BLUNDER * assessment.stake
    )

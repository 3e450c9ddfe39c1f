"""The one scale on which hints, the guard, the table, drills, puzzles and reviews grade a move."""

from enum import StrEnum

from schafkopf.coach.assessment import Assessment
from schafkopf.rules.actions import Action, Play

NOISE = 2
"""A difference within so many standard errors is none."""


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_mistake(self) -> bool:
        """Or a blunder."""
        return self in (Grade.MISTAKE, Grade.BLUNDER)


STARTS_AT = {Grade.BLUNDER: 0.4, Grade.MISTAKE: 0.2, Grade.INACCURACY: 0.06, Grade.GOOD: 0.0}
"""Shares of the stake."""


def loss_of(assessment: Assessment, action: Action) -> float:
    """The expected payout that `action` gives away against the coach's move; 0 within noise."""
    choice = assessment[action]
    loss = max(0.0, choice.loss - assessment.chosen.loss)
    is_clear = not choice.is_close and loss > NOISE * choice.error
    return loss if is_clear or assessment.is_needless(action) else 0.0


def share_of(assessment: Assessment, action: Action) -> float:
    """The loss as a share of what the seat stands to win or lose."""
    return loss_of(assessment, action) / assessment.stake if assessment.stake else 0.0


def grade_of(assessment: Assessment, action: Action) -> Grade:
    """By the loss. A card that gives up points or a convention for nothing is never good."""
    share = share_of(assessment, action)
    if is_plain_gift(assessment, action):
        share = max(share, STARTS_AT[Grade.MISTAKE])
    elif assessment.is_needless(action) or _misleads(assessment, action):
        share = max(share, STARTS_AT[Grade.INACCURACY])
    return next(grade for grade, least in STARTS_AT.items() if share >= least)


def _misleads(assessment: Assessment, action: Action) -> bool:
    """A card that breaks a convention which the coach keeps, and pays less as well."""
    is_worse = assessment[action].loss > assessment.chosen.loss
    return isinstance(action, Play) and is_worse and assessment.broken_by(action) is not None


def is_plain_gift(assessment: Assessment, action: Action) -> bool:
    gift = assessment.gifts.get(action)
    return gift is not None and gift.is_plain


def is_blunder(assessment: Assessment, action: Action) -> bool:
    return grade_of(assessment, action) is Grade.BLUNDER

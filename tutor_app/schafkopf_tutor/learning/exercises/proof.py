"""The coach's findings on one decision, written down so that a lesson never waits for the coach."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from schafkopf.coach import Assessment, Choice, assess
from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.shared.content.fields import Content

POOR_SHARE, POOR_ERRORS = 0.06, 3.0
"""A poor move loses at least this share of the stake, and this many standard errors."""
GOOD_SHARE = 0.02
_STUDY_SEED, _STUDY_EFFORT = 1, 4
_MOST_POOR = 8
_DRIFT = 12
"""How far a written chance may lie from a fresh estimate."""

Chances = Annotated[dict[str, Annotated[int, Field(ge=0, le=100)]], Field(max_length=70)]


class Grade(StrEnum):
    GOOD = "good"
    FAIR = "fair"
    POOR = "poor"


class Proof(Content):
    """Answers by their codes, each with its chance in 100. ``check`` writes it."""

    good: Annotated[Chances, Field(min_length=1)]
    """The one to recommend, then those that are as good."""
    fair: Chances = {}  # noqa: RUF012 (pydantic copies it)
    """Probably worse, but not clearly enough to be called wrong."""
    poor: Chances = {}  # noqa: RUF012
    """Clearly worse, as is every answer that is not listed at all."""

    @property
    def best(self) -> str:
        return next(iter(self.good))

    @property
    def chances(self) -> dict[str, int]:
        return {**self.good, **self.fair, **self.poor}

    def grade(self, code: str) -> Grade:
        return Grade.GOOD if code in self.good else Grade.FAIR if code in self.fair else Grade.POOR

    @property
    def line(self) -> str:
        """As it stands in a file."""

        def braced(items: Mapping[str, object]) -> str:
            return "{" + ", ".join(f"{key}: {value}" for key, value in items.items()) + "}"

        parts = self.model_dump(exclude_defaults=True)
        return "proof: " + braced({name: braced(part) for name, part in parts.items()})


def percent(chance: float | Fraction) -> int:
    return round(100 * chance)


def is_poor(found: Assessment, choice: Choice, leniency: float = 1) -> bool:
    least = max(POOR_SHARE * found.stake, POOR_ERRORS * choice.error) / leniency
    return not choice.is_close and choice.loss >= least


def prove(view: View, offered: Mapping[str, Action]) -> Proof | None:
    """From a long study and a short one. None if they agree on no offered move."""
    long, short = assess(view, _STUDY_SEED, _STUDY_EFFORT), assess(view)
    grades: dict[Grade, dict[str, int]] = {grade: {} for grade in Grade}

    def is_sure(action: Action) -> bool:
        return long[action].is_close and short[action].is_close

    def preference(code: str) -> tuple[bool, bool, float]:
        action = offered[code]
        is_usual = is_sure(action) and action == long.conventional.action
        return not is_usual, not is_sure(action), long[action].loss

    ranked = sorted(offered, key=preference)
    if not is_sure(offered[ranked[0]]):
        return None
    for code in ranked:
        action = offered[code]
        choice, grade = long[action], Grade.FAIR
        if is_sure(action) or choice.loss <= GOOD_SHARE * long.stake:
            grade = Grade.GOOD
        elif is_poor(long, choice) and is_poor(short, short[action], leniency=2):
            grade = Grade.POOR
        grades[grade][code] = percent(choice.win)
    poor = dict(list(grades[Grade.POOR].items())[:_MOST_POOR])
    return Proof(good=grades[Grade.GOOD], fair=grades[Grade.FAIR], poor=poor)


def disagreements(view: View, offered: Mapping[str, Action], proof: Proof) -> Iterator[Statement]:
    """Where the coach contradicts `proof`."""
    found, chances = assess(view), proof.chances
    for code, action in offered.items():
        choice, grade = found[action], proof.grade(code)
        # A hopeless bury or game drops out early, so its chance is only rough.
        is_off = abs(percent(choice.win) - chances.get(code, 0)) > _DRIFT
        if code == proof.best and not choice.is_close:
            # Of two equal moves a short study often prefers one by chance.
            if not assess(view, _STUDY_SEED, _STUDY_EFFORT)[action].is_close:
                yield Statement("proof.not-best", name=code)
        elif grade is Grade.POOR and choice.is_close:
            yield Statement("proof.not-worse", name=code)
        elif grade is Grade.GOOD and is_poor(found, choice, leniency=0.5):
            yield Statement("proof.not-as-good", name=code)
        elif grade is Grade.GOOD and is_off:
            yield Statement("proof.other-chance", name=code, win=percent(choice.win))

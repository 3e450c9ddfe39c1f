"""The coach's findings on one decision, written down so that a lesson never waits for the coach."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import Field

from schafkopf.coach import Assessment, assess
from schafkopf.coach.explain import is_as_good
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.shared.content.fields import Content

_STUDY_SEED, _STUDY_EFFORT = 1, 4
_MOST_POOR = 8
_DRIFT = 12
"""How far a written chance may lie from a fresh estimate."""

Chances = Annotated[dict[str, Annotated[int, Field(ge=0, le=100)]], Field(max_length=70)]


class Proof(Content):
    """Answers by their codes, each with its chance in 100. ``check`` writes it."""

    good: Annotated[Chances, Field(min_length=1)]
    """The one to recommend, then those that are as good."""
    fair: Chances = {}  # noqa: RUF012 (pydantic copies it)
    """They trail the best, but by too little or too uncertainly to lose the grade "good"."""
    poor: Chances = {}  # noqa: RUF012
    """Graded an inaccuracy or worse, as is every answer that is not listed at all."""

    @property
    def best(self) -> str:
        return next(iter(self.good))

    @property
    def chances(self) -> dict[str, int]:
        return {**self.good, **self.fair, **self.poor}

    def accepts(self, code: str) -> bool:
        return code in self.good or code in self.fair

    @property
    def line(self) -> str:
        """As it stands in a file."""

        def braced(items: Mapping[str, object]) -> str:
            return "{" + ", ".join(f"{key}: {value}" for key, value in items.items()) + "}"

        parts = self.model_dump(exclude_defaults=True)
        return "proof: " + braced({name: braced(part) for name, part in parts.items()})


def percent(chance: float | Fraction) -> int:
    return round(100 * chance)


def _is_good(found: Assessment, action: Action) -> bool:
    return grade_of(found, action) is Grade.GOOD


def prove(view: View, offered: Mapping[str, Action]) -> Proof | None:
    """From a long study, and the short one of a review. None if they agree on no offered move."""
    long, short = assess(view, _STUDY_SEED, _STUDY_EFFORT), assess(view)

    def is_sure(action: Action) -> bool:
        return all(it[action].is_close and _is_good(it, action) for it in (long, short))

    def preference(code: str) -> tuple[bool, bool, float]:
        action = offered[code]
        is_usual = is_sure(action) and action == long.conventional.action
        return not is_usual, not is_sure(action), long[action].loss

    ranked = sorted(offered, key=preference)
    if not is_sure(offered[ranked[0]]):
        return None
    good, fair, poor = dict[str, int](), dict[str, int](), dict[str, int]()
    for code in ranked:
        action = offered[code]
        chance = percent(long[action].win)
        if is_as_good(long, action) and _is_good(short, action):
            good[code] = chance
        elif _is_good(long, action) or _is_good(short, action):
            fair[code] = chance
        elif len(poor) < _MOST_POOR:
            poor[code] = chance
    return Proof(good=good, fair=fair, poor=poor)


def disagreements(view: View, offered: Mapping[str, Action], proof: Proof) -> Iterator[Statement]:
    """Where the coach contradicts `proof` plainly: samples differ, so a near miss is no fault."""
    found = assess(view)
    long = cache(lambda: assess(view, _STUDY_SEED, _STUDY_EFFORT))
    for code, action in offered.items():
        choice, grade = found[action], grade_of(found, action)
        if code == proof.best and not choice.is_close and not long()[action].is_close:
            yield Statement("proof.not-best", name=code)
        elif code in proof.good:
            if grade.is_mistake and grade_of(long(), action).is_mistake:
                yield Statement("proof.not-as-good", name=code)
            elif abs(percent(choice.win) - proof.good[code]) > _DRIFT:
                yield Statement("proof.other-chance", name=code, win=percent(choice.win))
        elif code not in proof.fair and choice.is_close and grade is Grade.GOOD:
            yield Statement("proof.not-worse", name=code)


def confirms(view: View, offered: Mapping[str, Action], proof: Proof) -> bool:
    """Whether a review would grade every good and every wrong answer as `proof` does."""
    found = assess(view)

    def agrees(code: str, action: Action) -> bool:
        if code not in proof.good:
            return code in proof.fair or not _is_good(found, action)
        drift = abs(percent(found[action].win) - proof.good[code])
        return _is_good(found, action) and drift <= _DRIFT

    return all(agrees(code, action) for code, action in offered.items())

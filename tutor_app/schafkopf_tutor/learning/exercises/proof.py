"""The coach's findings on one decision, written down so that a lesson never waits for the coach."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated

from pydantic import Field

from schafkopf.coach import Assessment, assess
from schafkopf.coach.explain import is_as_good
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.shared.content.fields import Content

_STUDY_SEED, _STUDY_EFFORT = 1, 2
GLANCE = 0.2
"""The effort of a first look, which passes over what is plainly so or plainly not."""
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
    reasoned: bool = False
    """Set by the author: the text spells out the deduction or the exception behind the answer."""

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

        parts = self.model_dump(exclude_defaults=True, exclude={"reasoned"})
        fields = {name: braced(part) for name, part in parts.items()}
        return "proof: " + braced(fields | ({"reasoned": "true"} if self.reasoned else {}))


def percent(chance: float | Fraction) -> int:
    return round(100 * chance)


@lru_cache(maxsize=4)
def as_in_a_review(view: View) -> Assessment:
    """The assessment behind a hint or a grade, which several tests of one position ask for."""
    return assess(view)


def _is_a_favourite(found: Assessment, action: Action) -> bool:
    """The coach's move, or one that cannot be told from the best."""
    return _is_good(found, action) and (action == found.action or found[action].is_close)


def _is_good(found: Assessment, action: Action) -> bool:
    return grade_of(found, action) is Grade.GOOD


def prove(view: View, offered: Mapping[str, Action]) -> Proof | None:
    """From a long study, and the short one of a review. None if they agree on no offered move."""
    long, short = assess(view, _STUDY_SEED, _STUDY_EFFORT), as_in_a_review(view)

    def is_sure(action: Action) -> bool:
        return all(_is_a_favourite(it, action) for it in (long, short))

    def preference(code: str) -> tuple[bool, bool, float]:
        action = offered[code]
        is_hinted = is_sure(action) and action == short.action
        return not is_hinted, not is_sure(action), long[action].loss

    ranked = sorted(offered, key=preference)
    if not is_sure(offered[ranked[0]]):
        return None
    good, fair, poor = dict[str, int](), dict[str, int](), dict[str, int]()
    for code in ranked:
        action = offered[code]
        chance = percent(long[action].win)
        is_equal = is_as_good(long, action) or is_sure(action)
        if is_equal and _is_good(short, action):
            good[code] = chance
        elif _is_good(long, action) or _is_good(short, action):
            fair[code] = chance
        elif len(poor) < _MOST_POOR:
            poor[code] = chance
    return Proof(good=good, fair=fair, poor=poor)


def disagreements(view: View, offered: Mapping[str, Action], proof: Proof) -> Iterator[Statement]:
    """Where the coach contradicts `proof` plainly: samples differ, so a near miss is no fault."""
    found = as_in_a_review(view)
    long = cache(lambda: assess(view, _STUDY_SEED, _STUDY_EFFORT))
    for code, action in offered.items():
        choice, grade = found[action], grade_of(found, action)
        is_doubted = code == proof.best and not _is_a_favourite(found, action)
        if is_doubted and not _is_a_favourite(long(), action):
            yield Statement("proof.not-best", name=code)
        elif code in proof.good:
            if grade.is_mistake and grade_of(long(), action).is_mistake:
                yield Statement("proof.not-as-good", name=code)
            elif abs(percent(choice.win) - proof.good[code]) > _DRIFT:
                yield Statement("proof.other-chance", name=code, win=percent(choice.win))
        elif code not in proof.fair and _is_a_favourite(found, action):
            yield Statement("proof.not-worse", name=code)


def confirms(view: View, offered: Mapping[str, Action], proof: Proof) -> bool:
    """Whether the coach would grade every good and every wrong answer as `proof` does."""

    def agrees(found: Assessment, code: str, action: Action) -> bool:
        if code not in proof.good:
            return code in proof.fair or not _is_good(found, action)
        drift = abs(percent(found[action].win) - proof.good[code])
        return _is_good(found, action) and drift <= _DRIFT

    # A few samples settle a clear case, and most are clear.
    looks = (assess(view, effort=effort) for effort in (GLANCE, 1))
    return any(all(agrees(found, *each) for each in offered.items()) for found in looks)

"""Which question comes next."""

from collections.abc import Iterator, Sequence
from random import Random

from schafkopf_tutor.learning.course.placement.diagnosis import Diagnosis
from schafkopf_tutor.learning.course.placement.syllabus import Probe

_DEALS_TO_TELL_APART = 6
"""For each suspect."""


def next_probe(diagnosis: Diagnosis, paper: Sequence[Probe], rng: Random) -> Probe | None:
    """None once nothing is left to find out."""
    asked = {it.probe.question.fingerprint for it in diagnosis.answers}
    left = [probe for probe in paper if probe.question.fingerprint not in asked]
    fresh = (it for it in _candidates(diagnosis, left, rng) if it.question.fingerprint not in asked)
    return next(fresh, None)


def _candidates(diagnosis: Diagnosis, paper: Sequence[Probe], rng: Random) -> Iterator[Probe]:
    syllabus = diagnosis.syllabus
    for mistake in diagnosis.unexplained:
        yield from _follow_ups(diagnosis, diagnosis.suspects(mistake), paper, rng)
    yield from paper
    # Lessons that are newer than the paper, such as a teacher's, are tested from their drills.
    # One answer may have been a slip of the finger.
    unsure = [it.idea for it in diagnosis.wrong_ideas if diagnosis.support(it.idea) == 1]
    for idea in (*diagnosis.untested, *unsure):
        is_asked_twice = sum(idea in it.probe.exposes for it in diagnosis.answers) > 1
        if not is_asked_twice and (probe := syllabus.deal(idea, rng)) and idea in probe.exposes:
            yield probe


def _follow_ups(
    diagnosis: Diagnosis, suspects: Sequence[str], paper: Sequence[Probe], rng: Random
) -> Iterator[Probe]:
    """Questions on which the suspects part ways: from the paper if it has one, which saves time."""

    def settles(probe: Probe) -> bool:
        outcomes = {probe.outcome(idea) for idea in suspects}
        return len(outcomes) >= min(2, len(suspects)) and not probe.exposes.isdisjoint(suspects)

    yield from filter(settles, paper)
    deals = (
        diagnosis.syllabus.deal(id, rng) for _ in range(_DEALS_TO_TELL_APART) for id in suspects
    )
    yield from filter(settles, filter(None, deals))

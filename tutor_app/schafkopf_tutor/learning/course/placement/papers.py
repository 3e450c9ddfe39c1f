"""The questions that each quiz starts from. ``tools.papers`` searches for them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from schafkopf_tutor.learning.course.placement.syllabus import USUAL_LENGTH, Probe, Syllabus
from schafkopf_tutor.learning.exercises.kinds import parse_question

FILE = Path(__file__).with_name("papers.json")
Papers = Mapping[str, Sequence[Mapping[str, Any]]]


@cache
def written_papers() -> Papers:
    """By track. Like a lesson, they hold no answers."""
    papers: Papers = json.loads(FILE.read_text("utf-8"))["papers"]
    return papers


def has_quiz(track: str) -> bool:
    return track in written_papers()


@lru_cache(maxsize=8)
def paper_of(syllabus: Syllabus) -> tuple[Probe, ...]:
    """Without the questions that no longer test anything in the lessons that are loaded."""
    probes = []
    for written in written_papers().get(syllabus.track, ()):
        with suppress(ValidationError):
            probes.append(syllabus.probe(parse_question(written)))
    return tuple(probe for probe in probes if probe.exposes)


def quiz_length(syllabus: Syllabus) -> int:
    """Enough to test every misconception, so that nobody who holds one gets a full score."""
    paper = paper_of(syllabus)
    newer = set(syllabus.homes).difference(*(probe.exposes for probe in paper))
    return max(USUAL_LENGTH, len(paper) + len(newer))

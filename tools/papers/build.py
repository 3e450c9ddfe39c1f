"""Keeps ``papers.json`` sound, with a question on every misconception of each track."""

import json
import sys
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from schafkopf_tutor.learning.course.library import library
from schafkopf_tutor.learning.course.placement.papers import FILE, paper_of, written_papers
from schafkopf_tutor.learning.course.placement.syllabus import Syllabus, syllabus_of
from schafkopf_tutor.learning.exercises.question import Question
from tools.manifest import Manifest
from tools.papers.search import Search


def faults(manifest: Manifest) -> Iterator[str]:
    for track in sorted(written_papers().keys() - manifest.papers.keys()):
        yield f"the manifest does not ask for a paper for {track}"
    for track in manifest.papers:
        yield from _faults(syllabus_of(track))


def rebuild(manifest: Manifest, everything: bool) -> None:
    """A stale paper is only filled up, since breeding a better one takes minutes."""
    if broken := library().faults:
        sys.exit(f"{broken[0].file.name} does not load, so a paper would miss it. Run `check`.")
    papers = {track: written_papers().get(track, ()) for track in manifest.papers}
    for track, recipe in manifest.papers.items():
        syllabus = syllabus_of(track)
        if not syllabus.homes:
            sys.exit(f"No lesson of the track {track!r} is aimed at a misconception.")
        if everything or any(_faults(syllabus)):
            search = Search(syllabus, Random(f"{track} {recipe.seed}"))
            paper = search.run(recipe.rounds) if everything or not papers[track] else search.fill()
            papers[track] = [_written(probe.question) for probe in paper]
            print(f"{track}: {len(paper)} questions on {len(syllabus.homes)} misconceptions")
    _save(papers)


def _faults(syllabus: Syllabus) -> Iterator[str]:
    paper, track = paper_of(syllabus), syllabus.track
    if lost := len(written_papers().get(track, ())) - len(paper):
        yield f"{lost} questions for {track} are invalid or test nothing"
    if missed := set(syllabus.homes).difference(*(probe.exposes for probe in paper)):
        yield f"no question for {track} exposes {', '.join(sorted(missed))}"


def _written(question: Question) -> dict[str, Any]:
    """With only those traps that its kind would not try by itself."""
    usual = {idea.id for idea in question.changed().misconceptions()}
    return question.changed(traps=[id for id in question.traps if id not in usual]).written()


def _save(papers: dict[str, Sequence[Any]]) -> None:
    tracks = (
        f' "{name}": [\n  ' + ",\n  ".join(map(json.dumps, paper)) + "\n ]"
        for name, paper in papers.items()
    )
    text = '{"version": 1, "papers": {\n' + ",\n".join(tracks) + "\n}}\n"
    FILE.write_text(text, "utf-8", newline="\n")
    written_papers.cache_clear()
    paper_of.cache_clear()

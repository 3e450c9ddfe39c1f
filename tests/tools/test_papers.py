import json
from random import Random

import pytest

from schafkopf_tutor.learning.course.library import library
from schafkopf_tutor.learning.course.placement import papers
from schafkopf_tutor.learning.course.placement.syllabus import USUAL_LENGTH, Syllabus, syllabus_of
from tools.manifest import read_manifest
from tools.papers import build
from tools.papers.search import Search


@pytest.fixture
def file(tmp_path, monkeypatch):
    copy = tmp_path / "papers.json"
    copy.write_bytes(papers.FILE.read_bytes())
    for module in (papers, build):
        monkeypatch.setattr(module, "FILE", copy)
    yield copy
    papers.written_papers.cache_clear()
    papers.paper_of.cache_clear()


def test_a_paper_that_misses_a_misconception_is_filled_up_and_the_others_stay(file, monkeypatch):
    monkeypatch.setattr("tools.papers.search.DEALS_EACH", 1)
    data = json.loads(file.read_text())
    del data["papers"]["sheepshead"][-2:]
    file.write_text(json.dumps(data))
    papers.written_papers.cache_clear()
    papers.paper_of.cache_clear()
    (fault,) = build.faults(read_manifest())
    assert fault.startswith("no question for sheepshead exposes")
    build.rebuild(read_manifest(), everything=False)
    assert list(build.faults(read_manifest())) == []
    assert papers.written_papers()["schafkopf"] == data["papers"]["schafkopf"]


def test_the_search_finds_questions_that_expose_several_at_once():
    syllabus = Syllabus("evening-class", (library().lessons["cards-and-points"],))
    (probe,) = Search(syllabus, Random(0)).run(rounds=3)
    assert probe.exposes == set(syllabus.homes)


def test_the_search_keeps_a_paper_that_it_cannot_better(monkeypatch):
    syllabus = syllabus_of("schafkopf")
    monkeypatch.setattr(Search, "_seeds", lambda _: ())
    kept = Search(syllabus, Random(0)).run(rounds=0)
    assert kept[:USUAL_LENGTH] == list(papers.paper_of(syllabus)[:USUAL_LENGTH])

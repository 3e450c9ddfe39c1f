"""Rebuilding a small copy of the mined puzzles."""

import pytest
from typer.testing import CliRunner

from schafkopf_tutor.cli import app
from schafkopf_tutor.learning.puzzles.collection import read_collection
from tools.manifest import Puzzles, read_manifest
from tools.puzzles import build
from tools.puzzles.seals import read_seals, write_seals
from tools.puzzles.sources import read_sources, write_sources

MANIFEST = read_manifest()
RULE, DEDUCE = "p23cwyfb", "p22xvh75"
SCHEDULE = "version: 1\nid: schafkopf\ndays:\n"


def faults(manifest=MANIFEST):
    return list(build.faults(manifest))


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def shipped():
    return {id: next(build.FOLDER.rglob(f"{id}.yaml")).read_text() for id in (RULE, DEDUCE)}


@pytest.fixture
def files(shipped, tmp_path, monkeypatch):
    """Two puzzles, rebuilt in an empty folder."""
    sources, seals = read_sources(build.SOURCES), read_seals(build.SEALS)
    for name in ("FOLDER", "SOURCES", "SEALS"):
        monkeypatch.setattr(build, name, tmp_path / name.lower())
    write_sources(build.SOURCES, map(sources.get, shipped))
    write_seals(build.SEALS, {id: seals[id] for id in shipped})
    build.rebuild(MANIFEST, everything=False)
    return {file.stem: file for file in build.FOLDER.rglob("*.yaml")}


def test_lost_puzzles_come_back_from_their_seeds_and_open(files, shipped):
    assert {id: file.read_text() for id, file in files.items()} == shipped
    assert {it.id for it in read_collection(build.FOLDER).puzzles.values()} == set(shipped)
    assert faults() == []


def test_a_stale_proof_is_noticed_and_renewed(files, shipped):
    replace_in(files[DEDUCE], "deals: 10", "deals: 11")
    assert DEDUCE in faults()[0]
    build.rebuild(MANIFEST, everything=False)
    assert files[DEDUCE].read_text() == shipped[DEDUCE]


def test_a_changed_question_is_never_accepted_as_published(files, shipped):
    replace_in(files[RULE], "EO H9 HZ HK", "EO H9 HZ")
    build.rebuild(MANIFEST, everything=True)
    assert faults() == [f"{RULE} was published and has changed: restore it with git"]
    files[RULE].write_text(shipped[RULE])
    assert faults() == []


def test_a_puzzle_stays_when_its_seed_leads_elsewhere(files, shipped):
    sources = read_sources(build.SOURCES)
    write_sources(build.SOURCES, [sources[DEDUCE], sources[RULE]._replace(number=9999)])
    build.rebuild(MANIFEST, everything=False)
    assert files[RULE].read_text() == shipped[RULE]
    assert (read_sources(build.SOURCES)[RULE].motif, faults()) == ("", [])


def test_a_withdrawn_puzzle_stays_withdrawn(files):
    replace_in(files[RULE], "question:", "withdrawn: true\nquestion:")
    build.rebuild(MANIFEST, everything=True)
    assert (list(read_collection(build.FOLDER).puzzles), faults()) == ([DEDUCE], [])


def test_a_day_may_be_added_but_not_changed(files):
    schedule = build.FOLDER / "schafkopf.yaml"
    schedule.write_text(f"{SCHEDULE}  2027-01-04: {RULE}\n")
    assert "schafkopf 2027-01-04" in faults()[0]
    build.rebuild(MANIFEST, everything=False)
    assert faults() == []
    replace_in(schedule, RULE, DEDUCE)
    build.rebuild(MANIFEST, everything=False)
    assert faults() == ["schafkopf 2027-01-04 was published and has changed: restore it with git"]


def test_a_newly_mined_puzzle_is_traced_to_its_seed(files, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.learning.puzzles.miner.mine.ROUND", 2)
    monkeypatch.setattr("tools.puzzles.sources.MOST_GAMES", 20)
    order = ["--game=sheepshead", "--kind=rule", "--count=1", "--seed=500", "--jobs=1"]
    assert CliRunner().invoke(app, ["mine", str(build.FOLDER), *order]).exit_code == 0
    with pytest.raises(SystemExit, match="No seed in the manifest deals"):
        build.rebuild(MANIFEST, everything=False)
    manifest = MANIFEST.model_copy(update={"puzzles": Puzzles(seeds=(1, 500))})
    build.rebuild(manifest, everything=False)
    (new,) = (it for it in read_sources(build.SOURCES).values() if it.id not in files)
    assert (new.seed, bool(new.motif), faults(manifest)) == (500, True, [])

"""Rebuilding a small copy of the mined puzzles."""

import shutil
from datetime import date, timedelta

import pytest

from schafkopf_tutor.learning.puzzles.collection import read_collection
from schafkopf_tutor.learning.puzzles.links import follow
from tools.manifest import Puzzles, Stock, read_manifest
from tools.puzzles import build
from tools.puzzles.seals import read_seals, write_seals

RULE, DEDUCE, HIDDEN = "p23cwyfb", "p22xvh75", "posske6n"
PAST, FUTURE = date(2001, 1, 1), date(2901, 1, 3)


def manifest_of(*stocks):
    return read_manifest().model_copy(update={"puzzles": Puzzles(seed=1, stocks=stocks)})


def faults():
    return list(build.faults(manifest_of()))


def rebuild(*stocks, everything=False):
    build.rebuild(manifest_of(*stocks), everything)


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def schedule(first, ids):
    file = build.FOLDER / "daily" / "schafkopf.yaml"
    days = "".join(f"  {first + timedelta(number)}: {id}\n" for number, id in enumerate(ids))
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"version: 1\nid: schafkopf\ndays:\n{days}")
    return file


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """Copies a shipped puzzle into an empty folder."""
    shipped = build.FOLDER
    monkeypatch.setattr("tools.jobs.cores", lambda: 1)
    monkeypatch.setattr(build, "FOLDER", tmp_path / "scenarios")
    monkeypatch.setattr(build, "SEALS", tmp_path / "published.csv")
    write_seals(build.SEALS, {})

    def copied(id):
        source = next(shipped.rglob(f"{id}.yaml"))
        file = build.FOLDER / source.relative_to(shipped)
        file.parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(source, file)

    return copied


@pytest.fixture
def files(copy):
    found = {id: copy(id) for id in (RULE, DEDUCE)}
    rebuild()
    return found


@pytest.fixture
def unsound(copy, files):
    """Its answer is the card that loses the game."""
    file = copy(HIDDEN)
    head = file.read_text().partition("  proof:")[0]
    lines = [line for line in head.splitlines() if not line.startswith("withdrawn")]
    proof = "  proof: {good: {E8: 83}, poor: {HA: 6, H9: 0}, lead: {rollouts: 50, solves: 50}}"
    file.write_text("\n".join([*lines, proof, ""]))
    return file


def test_a_stale_proof_is_noticed_and_renewed(files):
    before = files[DEDUCE].read_text()
    assert (set(read_seals(build.SEALS)), faults()) == (set(files), [])
    replace_in(files[DEDUCE], "deals: 10", "deals: 11")
    assert DEDUCE in faults()[0]
    rebuild()
    assert files[DEDUCE].read_text() == before


def test_a_changed_question_is_never_accepted_as_published(files):
    replace_in(files[RULE], "EO H9 HZ HK", "EO H9 HZ")
    rebuild(everything=True)
    assert faults() == [f"{RULE} was published and has changed: restore it with git"]


def test_a_withdrawn_puzzle_stays_withdrawn(files):
    replace_in(files[RULE], "question:", "withdrawn: true\nquestion:")
    rebuild(everything=True)
    assert (list(read_collection(build.FOLDER).puzzles), faults()) == ([DEDUCE], [])


def test_a_day_may_be_added_but_not_changed(files):
    file = schedule(PAST, [RULE] * 7)
    assert "schafkopf 2001-01-01" in faults()[0]
    rebuild()
    assert faults() == []
    replace_in(file, f"01: {RULE}", f"01: {DEDUCE}")
    rebuild()
    assert faults() == ["schafkopf 2001-01-01 was published and has changed: restore it with git"]


@pytest.mark.parametrize(("first", "daily"), [(PAST, HIDDEN), (FUTURE, DEDUCE)])
def test_an_unsound_puzzle_is_withdrawn_and_loses_only_its_coming_days(unsound, first, daily):
    schedule(first, [HIDDEN, *[RULE] * 6])
    rebuild()
    collection = read_collection(build.FOLDER)
    assert HIDDEN not in collection.puzzles and faults() == []
    assert collection.daily(first).id == daily
    assert follow({"p": HIDDEN}, collection, first).puzzle.id == HIDDEN


def test_a_stock_that_runs_short_is_mined_anew(unsound, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.learning.puzzles.miner.mine.ROUND", 2)
    stock = Stock(game="schafkopf", least=1, games=200)
    rebuild(stock)
    (new,) = (it for it in read_collection(build.FOLDER).puzzles.values() if it.kind == "hidden")
    assert new.id != HIDDEN and new.id in read_seals(build.SEALS)

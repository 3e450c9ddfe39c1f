"""A database that cannot be used is named with the cause, and is never overwritten."""

import subprocess
import sys

import pytest
from sqlalchemy import event, text

from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store import database as module
from schafkopf_tutor.store import upgrade
from schafkopf_tutor.store.database import StoreError, open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress


def refusal(action):
    with pytest.raises(StoreError) as error:
        action()
    assert error.value.why.key in CATALOGUE
    return error.value.why.id


@pytest.fixture
def progress(database, learner):
    progress = Progress(database, learner)
    progress.set_bookmark("a", {"cell": 1})
    return progress


def on_each_transaction(database, statement):
    event.listen(database.engine, "begin", lambda db: db.exec_driver_sql(statement))


def test_one_from_a_newer_version(address, database, progress):
    with database.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '999'"))
    assert refusal(lambda: open_database(address)) == "newer"
    with database.transaction() as db:
        assert db.execute(text("SELECT * FROM alembic_version")).all() == [("999",)]
    assert progress.bookmark("a") == {"cell": 1}


def test_a_locked_one(address, database, progress, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0.05)
    waiting = Progress(open_database(address), progress.learner)
    with database.transaction() as db:
        db.execute(text("UPDATE bookmarks SET key = key"))
        assert refusal(lambda: waiting.set_bookmark("a", {"cell": 2})) == "locked"
    assert waiting.bookmark("a") == {"cell": 1}


def test_a_read_only_one(address, database, progress):
    is_file = database.is_file
    on_each_transaction(
        database, "PRAGMA query_only = 1" if is_file else "SET TRANSACTION READ ONLY"
    )
    assert refusal(lambda: progress.set_bookmark("a", {"cell": 2})) == "read-only"
    assert Progress(open_database(address), progress.learner).bookmark("a") == {"cell": 1}


def test_a_full_file(tmp_path, now):
    database = open_database(tmp_path / "full.sqlite")
    progress = Progress(database, Learners(database).current(now).id)
    progress.set_bookmark("a", {"cell": 1})
    on_each_transaction(database, "PRAGMA max_page_count = 1")
    assert refusal(lambda: progress.set_bookmark("a", {"cell": "x" * 100_000})) == "full"
    assert progress.bookmark("a") == {"cell": 1}


def test_a_damaged_file(tmp_path):
    cut, foreign = tmp_path / "cut.sqlite", tmp_path / "foreign.sqlite"
    open_database(cut).engine.dispose()
    cut.write_bytes(cut.read_bytes()[:5000])
    foreign.write_text("not a database " * 100)
    before = [cut.read_bytes(), foreign.read_bytes()]
    for path, why in ((cut, "damaged"), (foreign, "damaged"), (foreign / "below", "unusable")):
        assert refusal(lambda path=path: open_database(path)) == why
    assert [cut.read_bytes(), foreign.read_bytes()] == before


@pytest.mark.parametrize("left", [b"", b"\n"])
def test_an_emptied_file_does_not_start_afresh(tmp_path, left):
    path = tmp_path / "progress.sqlite"
    open_database(path).engine.dispose()
    path.write_bytes(left)
    assert refusal(lambda: open_database(path)) == "emptied"
    assert path.read_bytes() == left
    path.unlink()
    assert Learners(open_database(path)).all() == []


def test_damage_deep_in_a_file_is_found_when_it_is_opened(tmp_path, now):
    path = tmp_path / "progress.sqlite"
    database = open_database(path)
    progress = Progress(database, Learners(database).current(now).id)
    for number in range(20):
        progress.set_bookmark(f"work/{number}", {"text": "x" * 2000})
    database.engine.dispose()
    path.write_bytes(damaged := path.read_bytes()[:-4096] + bytes(4096))
    assert refusal(lambda: open_database(path)) == "damaged"
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(("left", "word"), [(b"", "emptied"), (b"junk" * 500, "damaged")])
def test_the_app_names_such_a_file_and_does_not_start(tmp_path, monkeypatch, left, word):
    (path := tmp_path / "progress.sqlite").write_bytes(left)
    monkeypatch.setenv("SCHAFKOPF_TUTOR_DATA", str(tmp_path))
    command = [sys.executable, "-m", "schafkopf_tutor", "--no-browser"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert all(it in done.stderr for it in (str(path), word, "backup"))
    assert path.read_bytes() == left


def test_a_first_start_that_is_broken_off_leaves_no_file(tmp_path, monkeypatch):
    def interrupt(_connection):
        raise KeyboardInterrupt

    monkeypatch.setattr(upgrade, "migrate", interrupt)
    with pytest.raises(KeyboardInterrupt):
        open_database(tmp_path / "progress.sqlite")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("url", ["progress.db", "mysql://a:secret@localhost/b", "sqlite://"])
def test_an_address_that_is_none(url):
    assert refusal(lambda: open_database(url)) == "bad-url"


def test_a_server_that_is_down_is_named_without_its_password(tmp_path):
    with pytest.raises(StoreError) as error:
        open_database(f"postgresql://club:secret@/cards?host={tmp_path}")
    assert error.value.why.facts["path"] == "PostgreSQL (cards)"
    assert "secret" not in str(error.value)

import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import make_url, text
from typer.testing import CliRunner

from schafkopf_tutor.cli import app
from schafkopf_tutor.store import backup
from schafkopf_tutor.store.backup import back_up
from schafkopf_tutor.store.database import StoreError, open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress

on_sqlite = pytest.mark.parametrize("address", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("address", ["postgresql"], indirect=True)


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "backups").mkdir()
    return made


def cause(*arguments):
    with pytest.raises(StoreError) as error:
        back_up(*arguments)
    return error.value.why.id


@on_sqlite
def test_each_copy_is_whole_while_the_app_writes(address, database, learner, folder, now):
    games, stop = Games(database, learner), Event()
    sitting = games.start({"mode": "match"}, {"revision": 0}, now)

    def play():
        revision = 0
        while not stop.wait(0.002):
            assert games.save(sitting, revision, 0, {"revision": revision + 1}, now)
            revision += 1

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            copies = [back_up(address, folder / f"{number}.sqlite", now) for number in range(20)]
        finally:
            stop.set()
        playing.result()
    saved = [Games(open_database(copy), learner).load(sitting) for copy in copies]
    assert all(it.deals == [{"revision": it.revision}] for it in saved)
    assert saved[0].revision < saved[-1].revision
    assert sorted(folder.iterdir()) == sorted(copies)


@on_sqlite
def test_a_backup_that_fails_leaves_no_file(address, database, folder, now, monkeypatch):
    monkeypatch.setattr(backup, "PATIENCE", 0.01)
    with closing(sqlite3.connect(address)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert cause(address, folder, now) == "locked"
    assert cause(address, folder / "missing" / "copy", now) == "unwritable"
    address.write_bytes(address.read_bytes()[:-4096] + bytes(4096))
    assert cause(address, folder, now) == "damaged"
    address.write_bytes(b"")
    assert cause(address, folder, now) == "emptied"
    address.unlink()
    assert cause(address, folder, now) == "no-database"
    assert not address.exists() and list(folder.iterdir()) == []


@on_sqlite
def test_the_command_copies_any_version_and_overwrites_nothing(address, database, folder):
    with database.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '999'"))
    before, runner, url = address.read_bytes(), CliRunner(), f"sqlite:///{address}"
    done = runner.invoke(app, ["--database", url, "backup", str(folder)])
    [copy] = folder.glob("progress-*.sqlite")
    assert (done.exit_code, done.output) == (0, f"The backup is in {copy}\n")
    with closing(sqlite3.connect(copy)) as file:
        assert file.execute("SELECT * FROM alembic_version").fetchall() == [("999",)]

    copy.write_text("last week's")
    again = runner.invoke(app, ["backup", str(copy), "--database", url])
    assert again.exit_code == 1 and "exists already" in again.output
    assert (copy.read_text(), address.read_bytes()) == ("last week's", before)


@on_postgres
def test_a_dump_of_postgresql_restores(address, database, learner, folder, now):
    progress = Progress(database, learner)
    progress.set_bookmark("route", {"id": "pub"})
    dump = back_up(address, folder, now)
    progress.set_bookmark("route", {"id": "lost"})
    schema = make_url(address).query["options"].rpartition("=")[2]
    restore = ["pg_restore", "--clean", f"--schema={schema}", f"--dbname={address}", dump]
    subprocess.run(restore, check=True)
    assert dump.name == "progress-2026-03-06-193000.dump"
    assert progress.bookmark("route") == {"id": "pub"}


@on_postgres
def test_a_dump_that_fails_leaves_no_file(address, folder, now, monkeypatch):
    missing = make_url(address).set(database="missing").render_as_string(hide_password=False)
    assert cause(missing, folder, now) == "pg-dump-failed"
    monkeypatch.setenv("PATH", "")
    assert cause(address, folder, now) == "no-pg-dump"
    assert list(folder.iterdir()) == []

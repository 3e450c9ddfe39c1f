"""A whole copy of the database, taken while the app may be writing to it."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL

from schafkopf.rules.facts import Statement
from schafkopf_tutor.store.database import StoreError, check_file, locate, refusal
from schafkopf_tutor.store.whole_file import whole_file

PATIENCE = 60.0
"""Seconds to wait for a pause between two writes."""


def back_up(address: Path | str, target: Path, now: datetime) -> Path:
    """Returns the copy: `target`, or a dated file in it if it is a folder. Raises `StoreError`.

    The database is only read, and may be of any version.
    """
    source = locate(address)
    if target.is_dir():
        suffix = "sqlite" if isinstance(source, Path) else "dump"
        target /= f"progress-{now:%Y-%m-%d-%H%M%S}.{suffix}"
    try:
        with whole_file(target) as draft:
            if isinstance(source, Path):
                _copy_file(source, draft)
            else:
                _dump(source, draft)
    except FileExistsError:
        raise StoreError(Statement("backup.exists", path=str(target))) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise StoreError(Statement("backup.unwritable", path=str(target), cause=cause)) from error
    return target


def _copy_file(source: Path, draft: Path) -> None:
    if not source.exists():
        raise StoreError(Statement("backup.no-database", path=str(source)))
    try:
        with (
            closing(sqlite3.connect(source, timeout=PATIENCE)) as original,
            closing(sqlite3.connect(draft)) as copy,
        ):
            # Writers wait during the copy, so syncing and checking it come afterwards.
            copy.execute("PRAGMA synchronous = OFF")
            copy.execute("PRAGMA journal_mode = OFF")
            # Reading takes the lock within our patience; `backup` itself would wait for ever.
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master").fetchall()
            original.backup(copy)
            original.rollback()
            check_file(copy, str(source))
    except sqlite3.Error as error:
        # The original is only read, so these are faults of the copy.
        if error.sqlite_errorname in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
            raise OSError(str(error)) from error
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise StoreError(Statement("backup.locked", path=str(source))) from error
        raise refusal(str(source), error) from error


def _dump(source: URL, draft: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise StoreError(Statement("backup.no-pg-dump"))
    # Other users of the machine can see the arguments, so the password is not among them.
    secret = {"PGPASSWORD": source.password} if source.password else {}
    public = source._replace(drivername="postgresql", password=None).render_as_string()
    command = [program, "--format=custom", "--no-password", f"--file={draft}", f"--dbname={public}"]
    done = subprocess.run(
        command, env=os.environ | secret, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise StoreError(Statement("backup.pg-dump-failed", cause=done.stderr.strip()))

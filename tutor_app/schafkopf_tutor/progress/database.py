"""Finding, opening and migrating the database."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from schafkopf.rules.facts import Statement

DATA_FOLDER_VARIABLE = "SCHAFKOPF_TUTOR_DATA"
_MIGRATIONS = Path(__file__).parent / "migrations"


class StoreError(Exception):
    """The database cannot be used. `why` can be worded."""

    def __init__(self, why: Statement) -> None:
        super().__init__(why.key, dict(why.facts))
        self.why = why


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise _unusable(self.engine.url.database, error.orig) from error


def database_path() -> Path:
    chosen = os.environ.get(DATA_FOLDER_VARIABLE)
    folder = Path(chosen) if chosen else user_data_path("schafkopf-tutor", appauthor=False)
    return folder.expanduser().absolute() / "progress.sqlite"


def open_database(path: Path) -> Database:
    """Create the file or bring it up to date. One that cannot be read is left as it is."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error.strerror) from error
    database = Database(_sqlite(path))
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.transaction() as connection:
        if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
            raise StoreError(Statement("store.newer", path=str(path)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    return database


def stored_time(moment: datetime) -> datetime:
    """Times are stored in UTC, without a zone."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)))

    @event.listens_for(engine, "connect")
    def _configure(connection: Any, _record: Any) -> None:
        # Python's driver would commit each schema change on its own, and could leave half of one.
        connection.isolation_level = None
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def _begin(connection: Connection) -> None:
        # A reader that later writes would fail at once, instead of waiting for its turn.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _unusable(path: object, cause: object) -> StoreError:
    return StoreError(Statement("store.unusable", path=str(path), cause=str(cause)))

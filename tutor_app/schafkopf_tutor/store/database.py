"""Finding, opening and migrating the database: a SQLite file, or PostgreSQL."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from schafkopf.rules.facts import Statement
from schafkopf_tutor.store.whole_file import whole_file

DATA_FOLDER_VARIABLE = "SCHAFKOPF_TUTOR_DATA"
DATABASE_VARIABLE = "SCHAFKOPF_TUTOR_DATABASE"
REVISION = "7"
"""That of the newest migration."""
PATIENCE = 5.0
"""Seconds to wait for a database that is locked or does not answer."""
_MIGRATION_LOCK = 0x5CAF
_migrating = threading.Lock()
"""Alembic keeps its state in a module."""
_SQLITE_CAUSES = {
    "SQLITE_BUSY": "locked",
    "SQLITE_FULL": "full",
    "SQLITE_READONLY": "read-only",
    "SQLITE_NOTADB": "damaged",
    "SQLITE_CORRUPT": "damaged",
}
_POSTGRES_CAUSES = {"55P03": "locked", "53100": "full", "25006": "read-only", "XX001": "damaged"}


class StoreError(Exception):
    """The database cannot be used. `why` can be worded."""

    def __init__(self, why: Statement) -> None:
        super().__init__(why.key, dict(why.facts))
        self.why = why


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_file = engine.dialect.name == "sqlite"
        # SQLite makes a waiting thread sleep and retry; a lock lets it in at once.
        self._turn = threading.RLock() if self.is_file else nullcontext()

    @property
    def name(self) -> str:
        """For messages, so without a password."""
        url = self.engine.url
        return str(url.database) if self.is_file else f"PostgreSQL ({url.database})"

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._turn, self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            logging.getLogger(__name__).warning("%s: %s", self.name, error.orig)
            raise refusal(self.name, error.orig) from error
        except PoolTimeoutError as error:
            raise StoreError(Statement("store.locked", path=self.name)) from error

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_file else postgresql.insert(table)


def database_path() -> Path:
    chosen = os.environ.get(DATA_FOLDER_VARIABLE)
    folder = Path(chosen) if chosen else user_data_path("schafkopf-tutor", appauthor=False)
    return folder.expanduser().absolute() / "progress.sqlite"


def database_address() -> Path | str:
    return os.environ.get(DATABASE_VARIABLE) or database_path()


def locate(address: Path | str) -> Path | URL:
    """A SQLite file, or a PostgreSQL server. A text is a ``sqlite://`` or ``postgresql://`` URL."""
    if isinstance(address, Path):
        return address
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        raise StoreError(Statement("store.bad-url")) from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return Path(url.database).expanduser().absolute()
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError(Statement("store.bad-url"))
    return url


def open_database(address: Path | str) -> Database:
    """Create it or bring it up to date. One that is emptied or damaged is left as it is."""
    place = locate(address)
    with _migrating:
        if isinstance(place, Path):
            _prepare_file(place)
        database = Database(_sqlite(place) if isinstance(place, Path) else _postgres(place))
        try:
            _update(database)
        except StoreError:
            database.engine.dispose()
            raise
    return database


def check_file(file: sqlite3.Connection, name: str) -> None:
    """Reads all of it. Raises `StoreError` or `sqlite3.Error` unless it holds sound progress."""
    if not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
        raise StoreError(Statement("store.emptied", path=name))
    if file.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise StoreError(Statement("store.damaged", path=name))


def _prepare_file(path: Path) -> None:
    try:
        if not path.exists():
            _create_file(path)
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as file:
            check_file(file, str(path))
    except (OSError, sqlite3.Error) as error:
        raise refusal(str(path), error) from error


def _create_file(path: Path) -> None:
    """It has its tables before it has its name, so a file without them has lost them."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Another server may be quicker.
    with suppress(FileExistsError), whole_file(path.resolve()) as draft:
        database = Database(_sqlite(draft))
        try:
            _update(database)
        finally:
            database.engine.dispose()


def _update(database: Database) -> None:
    with database.transaction() as connection:
        if not database.is_file:
            # Several servers may start at the same moment.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if not _is_current(connection):
            from schafkopf_tutor.store.upgrade import migrate  # Slow to import.

            if not migrate(connection):
                raise StoreError(Statement("store.newer", path=database.name))


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    return bool(connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISION)


def stored_time(moment: datetime) -> datetime:
    """Times are stored in UTC, without a zone."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=PATIENCE,
            connect_args={"connect_timeout": max(2, round(PATIENCE))},
        )
    except ImportError:
        raise StoreError(Statement("store.no-driver")) from None

    @event.listens_for(engine, "connect")
    def _configure(connection: Any, _record: Any) -> None:
        connection.execute(f"SET lock_timeout = {round(1000 * PATIENCE)}")
        connection.commit()

    return engine


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": PATIENCE})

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


def refusal(name: str, cause: BaseException | None) -> StoreError:
    code = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
    if known := _SQLITE_CAUSES.get(code) or _POSTGRES_CAUSES.get(getattr(cause, "sqlstate", "")):
        return StoreError(Statement(f"store.{known}", path=name))
    detail = getattr(cause, "strerror", None) or str(cause).partition("\n")[0]
    return StoreError(Statement("store.unusable", path=name, cause=detail))

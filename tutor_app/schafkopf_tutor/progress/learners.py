"""The profiles on this machine, and whose turn it is."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from schafkopf.rules.facts import Statement
from schafkopf_tutor.progress.database import Database, stored_time
from schafkopf_tutor.progress.names import NameRefusedError, clean_name
from schafkopf_tutor.progress.schema import learners

_PROFILES = select(learners.c.id, learners.c.name).where(learners.c.token_hash.is_(None))


class Learner(NamedTuple):
    id: int
    name: str
    """Empty for the first profile, until it is given one."""


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Learner]:
        with self._database.transaction() as db:
            return _all(db)

    def current(self, now: datetime) -> Learner:
        """The profile chosen last, in whichever browser. The first visit creates one."""
        latest = learners.c.chosen_at.desc(), learners.c.id.desc()
        with self._database.transaction() as db:
            row = db.execute(_PROFILES.order_by(*latest)).first()
            return Learner(*row) if row else _insert(db, "", now)

    def choose(self, learner: int, now: datetime) -> None:
        with self._database.transaction() as db:
            chosen = update(learners).where(learners.c.id == learner)
            db.execute(chosen.values(chosen_at=stored_time(now)))

    def add(self, name: str, now: datetime) -> Learner:
        with self._database.transaction() as db:
            return _insert(db, _free_name(db, name), now)

    def rename(self, learner: int, name: str) -> None:
        with self._database.transaction() as db:
            name = _free_name(db, name, owner=learner)
            db.execute(update(learners).where(learners.c.id == learner).values(name=name))


def _all(db: Connection) -> list[Learner]:
    rows = db.execute(_PROFILES.order_by(learners.c.id))
    return [Learner(*row) for row in rows]


def _insert(db: Connection, name: str, now: datetime) -> Learner:
    added = insert(learners).values(name=name, settings={}, chosen_at=stored_time(now))
    return Learner(db.execute(added.returning(learners.c.id)).scalar_one(), name)


def _free_name(db: Connection, typed: str, owner: int | None = None) -> str:
    name = clean_name(typed)
    if any(other.name.casefold() == name.casefold() and other.id != owner for other in _all(db)):
        raise NameRefusedError(Statement("store.name-taken"))
    return name

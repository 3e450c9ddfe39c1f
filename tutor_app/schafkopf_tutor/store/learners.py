"""The profiles on this machine, and whose turn it is."""

import secrets
from collections.abc import Collection
from datetime import datetime
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.names import clean_name
from schafkopf_tutor.store.schema import (
    attempts,
    classes,
    deals,
    learners,
    own_tables,
    pupils,
    sittings,
    studies,
)
from schafkopf_tutor.store.settings import Settings

_PROFILES = select(learners.c.id, learners.c.name).where(learners.c.is_profile)
_USUAL = Settings()
_ID_LIMIT = 2**31 - 1
"""That of PostgreSQL's integers."""


class Learner(NamedTuple):
    id: int
    name: str
    """Empty for a visitor, and for the first profile until it is given one."""


class Holdings(NamedTuple):
    answers: int
    deals: int
    tables: int
    studies: int
    classes_taught: int
    classes_joined: int


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Learner]:
        """By name."""
        with self._database.transaction() as db:
            return _all(db)

    def current(self, now: datetime) -> Learner:
        """The profile chosen last, in whichever browser. The first visit creates one."""
        latest = learners.c.chosen_at.desc(), learners.c.name.desc()
        with self._database.transaction() as db:
            row = db.execute(_PROFILES.order_by(*latest)).first()
            return Learner(*row) if row else _insert(db, "", now, _USUAL)

    def choose(self, learner: int, now: datetime) -> None:
        with self._database.transaction() as db:
            chosen = update(learners).where(learners.c.id == learner)
            db.execute(chosen.values(chosen_at=stored_time(now)))

    def add(
        self, name: str, now: datetime, settings: Settings = _USUAL, nameless: Collection[str] = ()
    ) -> Learner:
        """`nameless` is what a profile without a name is called in each language."""
        with self._database.transaction() as db:
            return _insert(db, _free_name(db, name, nameless), now, settings)

    def rename(self, learner: int, name: str, nameless: Collection[str] = ()) -> None:
        """A visitor whom the owner names becomes a profile, so that no cookie is needed for him."""
        with self._database.transaction() as db:
            name = _free_name(db, name, nameless, owner=learner)
            db.execute(update(learners).filter_by(id=learner).values(name=name, is_profile=True))

    def delete(self, learner: int) -> None:
        """With all of its progress, its recovery code and its browsers."""
        with self._database.transaction() as db:
            db.execute(delete(learners).where(learners.c.id == learner))


def holdings(database: Database, learner: int) -> Holdings:
    count = select(func.count())
    counts = (
        count.where(attempts.c.learner_id == learner),
        count.select_from(sittings.join(deals)).where(sittings.c.learner_id == learner),
        count.where(own_tables.c.learner_id == learner),
        count.where(studies.c.learner_id == learner),
        count.where(classes.c.learner_id == learner),
        count.where(pupils.c.learner_id == learner),
    )
    with database.transaction() as db:
        return Holdings(*(db.execute(query).scalar_one() for query in counts))


def free_id(db: Connection, rng: Random, table: Table = learners) -> int:
    """Drawn, not counted, so that no open window mistakes a new row for a deleted one."""
    while True:
        id = rng.randrange(1, _ID_LIMIT)
        if db.scalar(select(table.c.id).filter_by(id=id)) is None:
            return id


def _all(db: Connection) -> list[Learner]:
    found = (Learner(*row) for row in db.execute(_PROFILES))
    return sorted(found, key=lambda learner: learner.name.casefold())


def _insert(db: Connection, name: str, now: datetime, settings: Settings) -> Learner:
    id = free_id(db, secrets.SystemRandom())
    chosen = settings.model_dump(mode="json", exclude_none=True, exclude_unset=True)
    db.execute(
        insert(learners).values(id=id, name=name, settings=chosen, chosen_at=stored_time(now))
    )
    return Learner(id, name)


def _free_name(
    db: Connection, typed: str, nameless: Collection[str], owner: int | None = None
) -> str:
    name = clean_name(typed)
    for other in _all(db):
        called = [other.name] if other.name else nameless
        if other.id != owner and name.casefold() in map(str.casefold, called):
            raise RefusedError("store.name-taken")
    return name

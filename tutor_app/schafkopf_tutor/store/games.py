"""One learner's games. A sitting is a match or a practice deal, saved after every move."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.reviews import DealKey, Reviews, forget
from schafkopf_tutor.store.schema import deals, sittings

__all__ = ["DealKey", "Games", "Json", "SavedDeal", "SavedSitting", "add_sitting"]

Json = dict[str, Any]


class SavedSitting(NamedTuple):
    id: int
    revision: int
    plan: Json
    deals: list[Json]


class SavedDeal(NamedTuple):
    plan: Json
    data: Json
    at: datetime


def add_sitting(db: Connection, learner: int, plan: Json, deal: Json, now: datetime) -> int:
    at = stored_time(now)
    row = insert(sittings).values(learner_id=learner, plan=plan, revision=0, started_at=at)
    sitting: int = db.execute(row.returning(sittings.c.id)).scalar_one()
    db.execute(insert(deals).values(sitting_id=sitting, number=0, data=deal, saved_at=at))
    return sitting


class Games:
    def __init__(self, database: Database, learner: int) -> None:
        self.database = database
        self._own = sittings.c.learner_id == learner
        self.learner = learner
        self.reviews = Reviews(database, learner)

    def start(self, plan: Json, deal: Json, now: datetime) -> int:
        """The id of a new sitting, at revision 0."""
        with self.database.transaction() as db:
            return add_sitting(db, self.learner, plan, deal, now)

    def save(self, sitting: int, revision: int, number: int, deal: Json, now: datetime) -> bool:
        """Store a deal as the next revision. False if another tab has moved on from `revision`."""
        claim = update(sittings).where(self._own).filter_by(id=sitting, revision=revision)
        key = {"sitting_id": sitting, "number": number}
        values = {"data": deal, "saved_at": stored_time(now)}
        with self.database.transaction() as db:
            if not db.execute(claim.values(revision=revision + 1)).rowcount:
                return False
            if not db.execute(update(deals).filter_by(**key).values(values)).rowcount:
                db.execute(insert(deals).values(**key, **values))
            forget(db, DealKey(sitting, number))
        return True

    def latest(self, mode: str) -> tuple[int, int] | None:
        """The id and revision of the newest sitting whose plan has that `mode`."""
        query = select(sittings.c.id, sittings.c.revision).order_by(sittings.c.id.desc()).limit(1)
        with self.database.transaction() as db:
            row = db.execute(query.where(self._own, sittings.c.plan["mode"].as_string() == mode))
            found = row.first()
        return (found.id, found.revision) if found else None

    def load(self, sitting: int) -> SavedSitting:
        head = select(sittings.c.revision, sittings.c.plan).where(self._own).filter_by(id=sitting)
        body = select(deals.c.data).filter_by(sitting_id=sitting).order_by(deals.c.number)
        with self.database.transaction() as db:
            revision, plan = db.execute(head).one()
            return SavedSitting(sitting, revision, plan, list(db.execute(body).scalars()))

    def deal(self, key: DealKey) -> SavedDeal | None:
        query = select(sittings.c.plan, deals.c.data, deals.c.saved_at).join(deals).where(self._own)
        query = query.where(sittings.c.id == key.sitting, deals.c.number == key.number)
        with self.database.transaction() as db:
            row = db.execute(query).first()
        return SavedDeal(row.plan, row.data, row.saved_at.replace(tzinfo=UTC)) if row else None

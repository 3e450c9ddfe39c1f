"""Finds a learner's sittings without reading their moves."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, and_, exists, func, select, update

from schafkopf_tutor.store.games import Json
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import deals, reviews, sittings

_CLOSED = "closed"
"""Set in the last deal of a sitting that is over or given up. Saving that deal again drops it."""
_mode_column = sittings.c.plan["mode"].as_string()
_Heads = Select[int, int, datetime, Json]


class Head(NamedTuple):
    id: int
    revision: int
    played_at: datetime
    plan: Json


class Sittings:
    """Those of one mode, and only whole ones: a match that lacks a deal cannot go on."""

    def __init__(self, progress: Progress, mode: str) -> None:
        self._database = progress.database
        self._own = and_(sittings.c.learner_id == progress.learner, _mode_column == mode)

    def with_id(self, id: int) -> Head | None:
        return self._first(self._heads(sittings.c.id == id))

    def newest(self) -> Head | None:
        return self._first(self._heads().order_by(sittings.c.started_at.desc()))

    def last_played(self) -> Head | None:
        """Of those in which the learner has done anything."""
        query = self._heads(sittings.c.revision > 0)
        return self._first(query.order_by(deals.c.saved_at.desc()))

    def unclosed(self) -> list[Head]:
        """The one played last comes first."""
        query = self._heads(deals.c.data[_CLOSED].as_boolean().is_(None))
        # A graded practice deal is over, which spares reading the thousands that a veteran has.
        is_graded = exists().where(reviews.c.sitting_id == sittings.c.id, reviews.c.manner != "")
        query = query.where(~and_(_mode_column == "practice", is_graded))
        return self._all(query.order_by(deals.c.saved_at.desc(), sittings.c.id.desc()))

    def close(self, id: int, revision: int) -> None:
        """Does nothing if another tab has moved on from `revision`."""
        # As in saving a move, the update holds the row until the deal is written.
        claim = update(sittings).where(self._own).filter_by(id=id, revision=revision)
        last = select(deals.c.number, deals.c.data).filter_by(sitting_id=id)
        with self._database.transaction() as db:
            if db.execute(claim.values(revision=revision)).rowcount:
                number, data = db.execute(last.order_by(deals.c.number.desc()).limit(1)).one()
                row = update(deals).filter_by(sitting_id=id, number=number)
                db.execute(row.values(data={**data, _CLOSED: True}))

    def _heads(self, *conditions: ColumnElement[bool]) -> _Heads:
        others = deals.alias()
        of_sitting = others.c.sitting_id == sittings.c.id
        count = select(func.count()).where(of_sitting).scalar_subquery()
        last = select(func.max(others.c.number)).where(of_sitting).scalar_subquery()
        columns = sittings.c.id, sittings.c.revision, deals.c.saved_at, sittings.c.plan
        query = select(*columns).select_from(sittings.join(deals))
        return query.where(self._own, deals.c.number == last, last == count - 1, *conditions)

    def _first(self, query: _Heads) -> Head | None:
        return next(iter(self._all(query.order_by(sittings.c.id.desc()).limit(1))), None)

    def _all(self, query: _Heads) -> list[Head]:
        with self._database.transaction() as db:
            rows = db.execute(query).all()
        return [Head(id, revision, at.replace(tzinfo=UTC), plan) for id, revision, at, plan in rows]

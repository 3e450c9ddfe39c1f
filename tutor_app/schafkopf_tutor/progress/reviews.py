"""What reviews found: a summary of each of one learner's deals, and his mistakes."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, and_, delete, func, insert, select

from schafkopf_tutor.progress.database import Database, stored_time
from schafkopf_tutor.progress.schema import deals, mistakes, reviews, sittings

VERSION = 1
"""Raise it when the grading changes: every deal is then reviewed again."""


class DealKey(NamedTuple):
    sitting: int
    number: int


class Summary(NamedTuple):
    at: datetime
    manner: str
    """``unaided``, ``helped``, ``brought`` or ``watched``; empty if there is nothing to review."""
    contract: str = ""
    """Its code; empty for a deal without a game."""
    role: str = ""
    payout: int | None = None
    decisions: int = 0
    mistakes: int = 0
    loss: float = 0.0
    """The sum over the decisions, each as a share of its stake."""
    pack: str = ""
    """The trumps, the cards of the deck and those of a hand: ``14/32/8``."""
    trumps: int | None = None
    """Only of a hand that was freshly shuffled here."""


class SavedMistake(NamedTuple):
    key: str
    at: datetime
    manner: str
    lesson: str
    data: Mapping[str, Any]


class Reviews:
    def __init__(self, database: Database, learner: int) -> None:
        self._database = database
        self._own = sittings.c.learner_id == learner
        self.owner = (database, learner)

    def waiting(self, most: int) -> list[DealKey]:
        """Deals without a summary, the newest first."""
        query = self._waiting().order_by(deals.c.sitting_id.desc(), deals.c.number.desc())
        with self._database.transaction() as db:
            return [DealKey._make(row) for row in db.execute(query.limit(most))]

    def count_waiting(self) -> int:
        query = select(func.count()).select_from(self._waiting().subquery())
        with self._database.transaction() as db:
            return db.execute(query).scalar_one()

    def keep(
        self, key: DealKey, of: object, summary: Summary, found: Iterable[SavedMistake] = ()
    ) -> None:
        """`of` is the deal as it was read. Nothing is kept if it has changed or gone since."""
        place = {"sitting_id": key.sitting, "number": key.number}
        values = {**summary._asdict(), "at": stored_time(summary.at), "version": VERSION}
        current = select(deals.c.data).filter_by(**place).join(sittings).where(self._own)
        with self._database.transaction() as db:
            if db.execute(current.with_for_update(of=deals)).scalar() != of:
                return
            forget(db, key)
            db.execute(insert(reviews).values(**place, **values))
            for mistake in found:
                fields = {**mistake._asdict(), "at": stored_time(mistake.at)}
                db.execute(insert(mistakes).values(**place, **fields))

    def summaries(self) -> dict[DealKey, Summary]:
        """Oldest first."""
        key = reviews.c.sitting_id, reviews.c.number
        query = select(*key, *(reviews.c[name] for name in Summary._fields)).join(sittings)
        query = query.where(self._own, reviews.c.version == VERSION).order_by(reviews.c.at, *key)
        with self._database.transaction() as db:
            rows = db.execute(query).all()
        return {DealKey(*row[:2]): Summary(row[2].replace(tzinfo=UTC), *row[3:]) for row in rows}

    def kinds_of_mistake(self, manner: str) -> dict[str, int]:
        """How many belong to each lesson, the commonest first."""
        query = select(mistakes.c.lesson, func.count()).filter_by(manner=manner)
        query = query.join(sittings).where(self._own).group_by(mistakes.c.lesson)
        with self._database.transaction() as db:
            rows = db.execute(query.order_by(func.count().desc(), mistakes.c.lesson))
            return dict(rows.all())

    def mistake_times(self) -> dict[str, datetime]:
        """When each was first made, by key; the newest first."""
        first = func.min(mistakes.c.at)
        query = select(mistakes.c.key, first).join(sittings).where(self._own)
        query = query.group_by(mistakes.c.key).order_by(first.desc(), mistakes.c.key)
        with self._database.transaction() as db:
            return {key: at.replace(tzinfo=UTC) for key, at in db.execute(query)}

    def mistake(self, key: str) -> SavedMistake | None:
        query = select(*(mistakes.c[name] for name in SavedMistake._fields)).filter_by(key=key)
        with self._database.transaction() as db:
            row = db.execute(query.join(sittings).where(self._own).order_by(mistakes.c.at)).first()
        return SavedMistake(*row)._replace(at=row.at.replace(tzinfo=UTC)) if row else None

    def _waiting(self) -> Select[Any]:
        its_review = and_(
            reviews.c.sitting_id == deals.c.sitting_id,
            reviews.c.number == deals.c.number,
            reviews.c.version == VERSION,
        )
        joined = deals.join(sittings).outerjoin(reviews, its_review)
        query = select(deals.c.sitting_id, deals.c.number).select_from(joined)
        return query.where(self._own, reviews.c.version.is_(None))


def forget(db: Connection, key: DealKey) -> None:
    for table in (reviews, mistakes):
        db.execute(delete(table).filter_by(sitting_id=key.sitting, number=key.number))

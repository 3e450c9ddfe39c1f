"""What reviews found: a summary of each of one learner's deals, and his mistakes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeVarTuple

from sqlalchemy import Connection, Row, Select, and_, delete, func, insert, select

from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.schema import deals, mistakes, reviews, sittings

VERSION = 3
"""Raise it when the grading changes: every deal is then reviewed again."""
Columns = TypeVarTuple("Columns")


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


class Results(NamedTuple):
    contract: str
    role: str
    won: int
    lost: int


class Hands(NamedTuple):
    """How many of those from one pack had so many trumps."""

    pack: str
    trumps: int
    number: int


class SavedMistake(NamedTuple):
    key: str
    at: datetime
    manner: str
    lesson: str
    data: Mapping[str, Any]


class Reviews:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner
        self._own = sittings.c.learner_id == learner
        self._current = and_(reviews.c.learner_id == learner, reviews.c.version == VERSION)
        self.owner = (database, learner)

    def waiting(self, most: int) -> list[DealKey]:
        """Deals without a summary, the newest first."""
        if not self.count_waiting():
            return []
        its_review = select(reviews).filter_by(
            sitting_id=deals.c.sitting_id, number=deals.c.number, version=VERSION
        )
        query = select(deals.c.sitting_id, deals.c.number).join(sittings)
        query = query.where(self._own, ~its_review.exists())
        query = query.order_by(sittings.c.id.desc(), deals.c.number.desc())
        return [DealKey._make(row) for row in self._rows(query.limit(most))]

    def count_waiting(self) -> int:
        """Counting both is much faster than looking for each deal's summary."""
        stored = select(func.count()).select_from(deals.join(sittings)).where(self._own)
        summed = select(func.count()).select_from(reviews).where(self._current)
        [(count,)] = self._rows(select(stored.scalar_subquery() - summed.scalar_subquery()))
        return int(count)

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
            db.execute(insert(reviews).values(**place, learner_id=self._learner, **values))
            for mistake in found:
                fields = {**mistake._asdict(), "at": stored_time(mistake.at)}
                db.execute(insert(mistakes).values(**place, learner_id=self._learner, **fields))

    def newest(self, most: int, skipped: int = 0) -> dict[DealKey, Summary]:
        """Without the deals in which there was nothing to review."""
        key = reviews.c.sitting_id, reviews.c.number
        query = select(*key, *(reviews.c[name] for name in Summary._fields))
        query = query.where(self._current, reviews.c.manner != "")
        query = query.order_by(*(it.desc() for it in (reviews.c.at, *key)))
        rows = self._rows(query.limit(most).offset(skipped))
        return {DealKey(*row[:2]): Summary(row[2].replace(tzinfo=UTC), *row[3:]) for row in rows}

    def manners(self) -> Counter[str]:
        """How many of the deals of `newest` were played in each."""
        query = select(reviews.c.manner, func.count()).group_by(reviews.c.manner)
        return Counter({name: n for name, n in self._rows(query.where(self._current)) if name})

    def losses(self, manner: str) -> Sequence[Row[datetime, int, float]]:
        """Time (in UTC), decisions and loss of each deal that had a decision; the oldest first."""
        columns = reviews.c.at, reviews.c.decisions, reviews.c.loss
        query = select(*columns).filter_by(manner=manner).order_by(*columns)
        return self._rows(query.where(self._current, reviews.c.decisions > 0))

    def results(self, manner: str) -> list[Results]:
        game, payout = (reviews.c.contract, reviews.c.role), reviews.c.payout
        won, lost = (func.count().filter(it) for it in (payout > 0, payout < 0))
        query = select(*game, won, lost).filter_by(manner=manner).where(self._current, payout != 0)
        return [Results(*row) for row in self._rows(query.group_by(*game).order_by(*game))]

    def hands(self) -> list[Hands]:
        """Those that were freshly shuffled here, in whatever manner they were played."""
        kind = reviews.c.pack, reviews.c.trumps
        query = select(*kind, func.count()).where(self._current, reviews.c.trumps.is_not(None))
        return [Hands(*row) for row in self._rows(query.group_by(*kind).order_by(*kind))]

    def kinds_of_mistake(self, manner: str) -> dict[str, int]:
        """How many belong to each lesson, the commonest first."""
        query = select(mistakes.c.lesson, func.count()).group_by(mistakes.c.lesson)
        query = query.filter_by(learner_id=self._learner, manner=manner)
        return dict(self._rows(query.order_by(func.count().desc(), mistakes.c.lesson)))

    def mistakes_of_kind(
        self, manner: str, lesson: str, most: int
    ) -> list[tuple[DealKey, SavedMistake]]:
        """The newest first."""
        key = mistakes.c.sitting_id, mistakes.c.number
        query = select(*key, *(mistakes.c[name] for name in SavedMistake._fields))
        query = query.filter_by(learner_id=self._learner, manner=manner, lesson=lesson)
        query = query.order_by(*(it.desc() for it in (mistakes.c.at, *key, mistakes.c.key)))
        return [
            (DealKey(*row[:2]), SavedMistake(*row[2:])._replace(at=row.at.replace(tzinfo=UTC)))
            for row in self._rows(query.limit(most))
        ]

    def mistake_keys(self, since: datetime | None = None) -> list[str]:
        """By when each was first made, the newest first."""
        first = func.min(mistakes.c.at)
        query = select(mistakes.c.key).filter_by(learner_id=self._learner).group_by(mistakes.c.key)
        if since:
            query = query.having(first >= stored_time(since))
        with self._database.transaction() as db:
            return list(db.execute(query.order_by(first.desc(), mistakes.c.key)).scalars().all())

    def mistake(self, key: str) -> SavedMistake | None:
        query = select(*(mistakes.c[name] for name in SavedMistake._fields))
        query = query.filter_by(learner_id=self._learner, key=key).order_by(mistakes.c.at)
        with self._database.transaction() as db:
            row = db.execute(query).first()
        return SavedMistake(*row)._replace(at=row.at.replace(tzinfo=UTC)) if row else None

    def forget_mistake(self, key: str) -> None:
        with self._database.transaction() as db:
            db.execute(delete(mistakes).filter_by(learner_id=self._learner, key=key))

    def _rows(self, query: Select[*Columns]) -> Sequence[Row[*Columns]]:
        with self._database.transaction() as db:
            return db.execute(query).all()


def forget(db: Connection, key: DealKey) -> None:
    for table in (reviews, mistakes):
        db.execute(delete(table).filter_by(sitting_id=key.sitting, number=key.number))

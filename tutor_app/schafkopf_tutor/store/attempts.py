"""A learner's answers. Nearly every page derives something from thousands of them."""

from dataclasses import dataclass, fields
from datetime import UTC, date, datetime
from functools import lru_cache

from sqlalchemy import Connection, and_, func, select

from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.schema import attempts

_MOST_LOGS = 500
"""A learner has about seven."""


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One answer. Attempts are only ever added; streaks and scores are derived from them."""

    source: str
    """Where it was given: ``lesson``, ``puzzle``, ``review``, ``exam`` …"""
    item: str
    """The id of the lesson or puzzle."""
    cell: str = ""
    answer: str
    correct: bool
    hints: int = 0
    misconception: str | None = None
    at: datetime
    day: date
    """The date in the learner's time zone."""


class AttemptLog:
    """Those of one learner and source. Each is read once, and then kept in memory."""

    def __init__(self, database: Database, learner: int, source: str) -> None:
        self._database = database
        self._own = and_(attempts.c.learner_id == learner, attempts.c.source == source)
        self._known: tuple[int, list[Attempt]] = (0, [])
        """With the id of the last. Threads share the pair, so it is only ever replaced."""

    def read(self) -> list[Attempt]:
        """Oldest first."""
        count = select(func.count()).select_from(attempts).where(self._own)
        with self._database.transaction() as db:
            last, found = self._extended(db, *self._known)
            # They differ after a deletion, also one by another server.
            if db.execute(count.where(attempts.c.id <= last)).scalar_one() != len(found):
                last, found = self._extended(db, 0, [])
        self._known = last, found
        return list(found)

    def _extended(
        self, db: Connection, last: int, known: list[Attempt]
    ) -> tuple[int, list[Attempt]]:
        names = [field.name for field in fields(Attempt)]
        query = select(attempts.c.id, *(attempts.c[name] for name in names))
        query = query.where(self._own, attempts.c.id > last).order_by(attempts.c.id)
        rows, found = db.execute(query).all(), list(known)
        for row in rows:
            values = dict(zip(names, row[1:], strict=True))
            values["at"] = values["at"].replace(tzinfo=UTC)
            found.append(Attempt(**values))
        if not rows:
            return last, found
        # An import adds earlier answers under later ids.
        return rows[-1].id, sorted(found, key=lambda attempt: attempt.at)


attempt_log = lru_cache(_MOST_LOGS)(AttemptLog)

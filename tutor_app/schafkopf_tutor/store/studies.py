"""A learner's studies, each as one JSON value under a key of its own."""

import json
from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from hashlib import sha256
from itertools import count

from sqlalchemy import Connection, delete, select

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.store.archive import Json, StudyRow
from schafkopf_tutor.store.database import stored_time
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.rows import batches, carried, insert_rows, sole_turn
from schafkopf_tutor.store.schema import studies

MOST_STUDIES = 100
"""An import may go beyond it, so that it loses nothing."""
_KEY_LENGTH = 10


class Studies:
    def __init__(self, progress: Progress) -> None:
        self._database, self._learner = progress.database, progress.learner
        self._owner = {"learner_id": progress.learner}

    def all(self) -> list[StudyRow]:
        """The one saved last comes first."""
        with self._database.transaction() as db:
            return self._all(db)

    def get(self, key: str) -> Json | None:
        with self._database.transaction() as db:
            return self._get(db, key)

    def add(self, data: Json, now: datetime, key: str = "") -> str:
        """The key of the new study, or of an equal one that is here. Raises `RuleError`."""
        with sole_turn(self._database, self._learner) as db:
            here = self._all(db)
            if twin := next((row for row in here if row.data == data), None):
                return twin.key
            if len(here) >= MOST_STUDIES:
                raise RuleError(Statement("study.too-many", most=MOST_STUDIES))
            row = StudyRow(key=key, data=data, saved_at=stored_time(now))
            return self._insert(db, row, {it.key for it in here})

    def take_in(self, brought: Iterable[StudyRow]) -> int:
        """How many are new. One that differs from its namesake here stands beside it."""
        digests: dict[str, str] = {}
        added = 0
        for batch in batches(brought):
            with sole_turn(self._database, self._learner) as db:
                # Those that are here, and later those that another tab has added.
                for key in set(db.scalars(select(studies.c.key).filter_by(**self._owner))) - {
                    *digests
                }:
                    digests[key] = _digest(self._get(db, key))
                for row in batch:
                    if (digest := _digest(row.data)) not in digests.values():
                        digests[self._insert(db, row, digests)] = digest
                        added += 1
        return added

    def change(self, key: str, change: Callable[[Json | None], Json], now: datetime) -> None:
        """`change` gets the study as it is stored, or None if another tab has deleted it."""
        with sole_turn(self._database, self._learner) as db:
            values = {"data": change(self._get(db, key)), "saved_at": stored_time(now)}
            row = self._database.insert(studies).values(**self._owner, key=key, **values)
            db.execute(row.on_conflict_do_update(index_elements=[*self._owner, "key"], set_=values))

    def delete(self, key: str) -> Json | None:
        """Gives what it has deleted."""
        row = delete(studies).filter_by(**self._owner, key=key).returning(studies.c.data)
        with self._database.transaction() as db:
            return db.execute(row).scalar_one_or_none()

    def _all(self, db: Connection) -> list[StudyRow]:
        query = select(studies).filter_by(**self._owner)
        rows = db.execute(query.order_by(studies.c.saved_at.desc(), studies.c.key)).mappings()
        return [StudyRow.model_validate(carried(studies, row)) for row in rows]

    def _get(self, db: Connection, key: str) -> Json | None:
        query = select(studies.c.data).filter_by(**self._owner, key=key)
        return db.execute(query).scalar_one_or_none()

    def _insert(self, db: Connection, row: StudyRow, taken: Collection[str]) -> str:
        key = _free_key(row, taken)
        insert_rows(db, studies, [row.model_copy(update={"key": key})], self._owner)
        return key


def _free_key(row: StudyRow, taken: Collection[str]) -> str:
    """Its own if it can. A lesson made from it is named by it, so it must be rare everywhere."""
    if row.key and row.key not in taken:
        return row.key
    keys = (_digest([row.data, row.saved_at.isoformat(), it])[:_KEY_LENGTH] for it in count())
    return next(key for key in keys if key not in taken)


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()

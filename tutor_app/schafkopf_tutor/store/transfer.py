"""Taking all of a learner's progress out of the database, adding to it, and deleting it."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Table, delete, select, update

from schafkopf_tutor.store.archive import (
    Archive,
    AttemptRow,
    BookmarkRow,
    Json,
    OwnTableRow,
    SittingRow,
)
from schafkopf_tutor.store.conflicts import merged_bookmark, name_here
from schafkopf_tutor.store.intake import Intake
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.rows import (
    CARRIED,
    batches,
    carried,
    insert_rows,
    read_sittings,
    sole_turn,
)
from schafkopf_tutor.store.schema import (
    attempts,
    bookmarks,
    learners,
    own_tables,
    sittings,
    studies,
)
from schafkopf_tutor.store.studies import Studies

_PAUSE = 0.002
"""Seconds between two transactions that would otherwise leave no gap for another learner."""


class Added(NamedTuple):
    answers: int
    deals: int
    """Those that the list of games has gained."""
    changed: bool
    studies: int


class Transfer:
    """Works in short transactions, so that the other learners go on meanwhile."""

    def __init__(self, progress: Progress) -> None:
        self._database, self._learner = progress.database, progress.learner
        self._owner, self._studies = {"learner_id": progress.learner}, Studies(progress)

    def export(self) -> Archive:
        """Its rows are read when they are wanted, and only once."""
        with self._database.transaction() as db:
            settings = self._settings(db)
        return Archive(
            settings,
            attempts=self._rows(attempts.c.id),
            bookmarks=self._rows(bookmarks.c.key),
            own_tables=self._rows(own_tables.c.name),
            sittings=self._sittings(),
            studies=self._rows(studies.c.key),
        )

    def add(self, brought: Archive) -> Added:
        """Only ever adds. If it is broken off, doing it again adds the rest."""
        names, has_new_tables = self._add_tables(brought.own_tables)
        has_new_bookmarks = self._add_bookmarks(brought.bookmarks, names)
        has_new_settings = self._add_settings(brought.settings)
        answers = self._add_attempts(brought.attempts)
        intake = Intake(self._database, self._learner)
        intake.add(brought.sittings)
        news = has_new_tables, has_new_bookmarks, has_new_settings, answers, intake.has_changed
        new_studies = self._studies.take_in(brought.studies)
        return Added(answers, intake.new_deals, any((*news, new_studies)), new_studies)

    def delete(self) -> None:
        """The profile itself stays, as new."""
        for ids in batches(self._keys(sittings.c.id)):
            with self._turn() as db:
                db.execute(delete(sittings).filter_by(**self._owner).where(sittings.c.id.in_(ids)))
            time.sleep(_PAUSE)
        with self._turn() as db:
            for table in (sittings, attempts, bookmarks, own_tables, studies):
                db.execute(delete(table).filter_by(**self._owner))
            db.execute(update(learners).filter_by(id=self._learner).values(settings={}))

    def _turn(self) -> AbstractContextManager[Connection]:
        return sole_turn(self._database, self._learner)

    def _settings(self, db: Connection) -> Json:
        settings: Json = db.scalar(select(learners.c.settings).filter_by(id=self._learner)) or {}
        return settings

    def _keys(self, key: Column[Any]) -> list[Any]:
        with self._database.transaction() as db:
            return sorted(db.scalars(select(key).filter_by(**self._owner)))

    def _rows(self, key: Column[Any]) -> Iterator[Any]:
        for keys in batches(self._keys(key)):
            with self._database.transaction() as db:
                rows = self._read(db, key.table, key.in_(keys))
            yield from rows

    def _read(self, db: Connection, table: Table, *conditions: Any) -> list[Any]:
        query = select(table).filter_by(**self._owner).where(*conditions)
        rows = db.execute(query.order_by(*table.primary_key)).mappings()
        return [CARRIED[table].model_validate(carried(table, row)) for row in rows]

    def _sittings(self) -> Iterator[SittingRow]:
        for ids in batches(self._keys(sittings.c.id)):
            with self._database.transaction() as db:
                found = read_sittings(db, self._learner, ids)
            yield from found.values()

    def _add_settings(self, brought: Json) -> bool:
        with self._turn() as db:
            here = self._settings(db)
            merged = {**brought, **here}
            if merged != here:
                db.execute(update(learners).filter_by(id=self._learner).values(settings=merged))
        return merged != here

    def _add_tables(self, brought: Iterable[OwnTableRow]) -> tuple[dict[str, str], bool]:
        """The name here for each name in the file, and whether any table is new."""
        names, is_any_new = {}, False
        for table in brought:
            with self._turn() as db:
                here = self._read(db, own_tables)
                name = names[table.name] = name_here(table, here)
                if all(it.name != name for it in here):
                    named = table.model_copy(update={"name": name})
                    insert_rows(db, own_tables, [named], self._owner)
                    is_any_new = True
        return names, is_any_new

    def _add_bookmarks(self, brought: Iterable[BookmarkRow], names: dict[str, str]) -> bool:
        has_changed = False
        for batch in batches(brought):
            with self._turn() as db:
                wanted = bookmarks.c.key.in_([row.key for row in batch])
                here = {row.key: row.data for row in self._read(db, bookmarks, wanted)}
                for row in batch:
                    data = merged_bookmark(here.get(row.key), row, names)
                    if data != here.get(row.key):
                        db.execute(delete(bookmarks).filter_by(**self._owner, key=row.key))
                        db.execute(bookmarks.insert().values(**self._owner, key=row.key, data=data))
                        has_changed = True
        return has_changed

    def _add_attempts(self, brought: Iterable[AttemptRow]) -> int:
        """The same answer may have been given twice at one moment, so equal rows are counted."""
        fields = list(AttemptRow.model_fields)
        query = select(attempts.c.id, *(attempts.c[name] for name in fields))
        query = query.filter_by(**self._owner)
        surplus: Counter[tuple[object, ...]] = Counter()
        last_id = added = 0
        for batch in batches(brought):
            with self._turn() as db:
                # Those that are here, and later those that the last batch or another tab added.
                for id, *values in db.execute(query.where(attempts.c.id > last_id)):
                    surplus[tuple(values)] += 1
                    last_id = max(last_id, id)
                new = []
                for row in batch:
                    answer = tuple(getattr(row, name) for name in fields)
                    surplus[answer] -= 1
                    if surplus[answer] < 0:
                        new.append(row)
                insert_rows(db, attempts, new, self._owner)
            added += len(new)
        return added

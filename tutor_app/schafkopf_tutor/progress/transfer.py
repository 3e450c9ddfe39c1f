"""Taking all of a learner's progress out of the database, adding to it, and deleting it."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, RowMapping, Table, delete, insert, select, update

from schafkopf_tutor.progress.archive import (
    Archive,
    AttemptRow,
    BookmarkRow,
    DealRow,
    Json,
    MistakeRow,
    OwnTableRow,
    ReviewRow,
    Row,
    SittingRow,
)
from schafkopf_tutor.progress.merging import merge
from schafkopf_tutor.progress.progress import Progress
from schafkopf_tutor.progress.schema import (
    attempts,
    bookmarks,
    deals,
    learners,
    mistakes,
    own_tables,
    reviews,
    sittings,
)

CARRIED: dict[Table, type[Row]] = {
    attempts: AttemptRow,
    bookmarks: BookmarkRow,
    own_tables: OwnTableRow,
    sittings: SittingRow,
    deals: DealRow,
    reviews: ReviewRow,
    mistakes: MistakeRow,
}
"""Every table that holds a learner's progress, with its shape in an archive."""
_OF_LEARNER = (attempts, bookmarks, own_tables)
_OF_DEAL = (reviews, mistakes)


class Added(NamedTuple):
    answers: int
    deals: int
    changed: bool


class Transfer:
    """Each call is one transaction: it happens whole, or not at all."""

    def __init__(self, progress: Progress) -> None:
        self._database, self._learner = progress.database, progress.learner

    def export(self) -> Archive:
        with self._database.transaction() as db:
            return self._read(db)

    def add(self, brought: Archive) -> Added:
        with self._database.transaction() as db:
            here = self._read(db)
            merged = merge(here, brought)
            if changed := merged != merge(here, Archive()):
                # All is written anew, since the order of the ids is read as the order in time.
                self._write(db, merged)
        answers = len(merged.attempts) - len(here.attempts)
        return Added(answers, merged.deal_count - here.deal_count, changed)

    def delete(self) -> None:
        """The profile itself stays, as new."""
        with self._database.transaction() as db:
            self._write(db, Archive())

    def _read(self, db: Connection) -> Archive:
        # The lock holds back answers from another tab, which writing anew would lose.
        own = select(learners.c.settings).filter_by(id=self._learner).with_for_update()
        parts: Json = {"settings": db.execute(own).scalar_one()}
        for table in _OF_LEARNER:
            parts[table.name] = [_carried(table, row) for row in self._rows(db, table)]
        by_id = {row["id"]: _carried(sittings, row) for row in self._rows(db, sittings)}
        by_key = {}
        for row in self._rows(db, deals):
            deal = by_key[row["sitting_id"], row["number"]] = _carried(deals, row)
            by_id[row["sitting_id"]].setdefault(deals.name, []).append(deal)
        for table in _OF_DEAL:
            for row in self._rows(db, table):
                deal = by_key.get((row["sitting_id"], row["number"]), {})
                deal.setdefault(table.name, []).append(_carried(table, row))
        return Archive.model_validate({**parts, sittings.name: list(by_id.values())})

    def _rows(self, db: Connection, table: Table) -> Iterable[RowMapping]:
        query = select(table) if "learner_id" in table.c else select(table).join(sittings)
        own = query.filter_by(learner_id=self._learner)
        return db.execute(own.order_by(*table.primary_key)).mappings()

    def _write(self, db: Connection, archive: Archive) -> None:
        owner = {"learner_id": self._learner}
        db.execute(update(learners).filter_by(id=self._learner).values(settings=archive.settings))
        for table in (*_OF_LEARNER, sittings):
            db.execute(delete(table).filter_by(**owner))
        for table in _OF_LEARNER:
            _insert(db, table, [_values(table, it, owner) for it in getattr(archive, table.name)])
        rows: dict[Table, list[Json]] = {table: [] for table in (deals, *_OF_DEAL)}
        for sitting in archive.sittings:
            added = insert(sittings).returning(sittings.c.id)
            id = db.execute(added, _values(sittings, sitting, owner)).scalar_one()
            for deal in sitting.deals:
                place = {"sitting_id": id, "number": deal.number}
                rows[deals].append(_values(deals, deal, place))
                for table in _OF_DEAL:
                    found = getattr(deal, table.name)
                    rows[table] += (_values(table, it, place | owner) for it in found)
        for table, values in rows.items():
            _insert(db, table, values)


def _carried(table: Table, row: RowMapping) -> Json:
    return {name: row[name] for name in CARRIED[table].model_fields if name in table.c}


def _values(table: Table, row: Row, owner: Json) -> Json:
    return {**{name: value for name, value in row if name in table.c}, **owner}


def _insert(db: Connection, table: Table, rows: list[Json]) -> None:
    if rows:
        db.execute(insert(table), rows)

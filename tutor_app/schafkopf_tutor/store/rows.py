"""Between the rows of an archive and those of the database."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection, RowMapping, Table, delete, insert, select

from schafkopf_tutor.store.archive import (
    AttemptRow,
    BookmarkRow,
    DealRow,
    Json,
    MistakeRow,
    OwnTableRow,
    ReviewRow,
    Row,
    SittingRow,
    StudyRow,
)
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.schema import (
    attempts,
    bookmarks,
    deals,
    learners,
    mistakes,
    own_tables,
    reviews,
    sittings,
    studies,
)

CARRIED: dict[Table, type[Row]] = {
    attempts: AttemptRow,
    bookmarks: BookmarkRow,
    own_tables: OwnTableRow,
    studies: StudyRow,
    sittings: SittingRow,
    deals: DealRow,
    reviews: ReviewRow,
    mistakes: MistakeRow,
}
"""Every table that holds a learner's progress, with its shape in an archive."""
BATCH = 25
"""Rows or sittings in one transaction, for which all other learners wait."""
_OF_DEAL = (reviews, mistakes)

T = TypeVar("T")


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


@contextmanager
def sole_turn(database: Database, learner: int) -> Iterator[Connection]:
    """A transaction in which no other tab adds rows for this learner."""
    with database.transaction() as db:
        db.execute(select(learners.c.id).filter_by(id=learner).with_for_update())
        yield db


def carried(table: Table, row: RowMapping) -> Json:
    return {name: row[name] for name in CARRIED[table].model_fields if name in table.c}


def insert_rows(db: Connection, table: Table, rows: Iterable[Row], owner: Json) -> None:
    if values := [_values(table, row, owner) for row in rows]:
        db.execute(insert(table), values)


def read_sittings(db: Connection, learner: int, ids: Sequence[int]) -> dict[int, SittingRow]:
    heads = select(sittings).where(sittings.c.id.in_(ids)).order_by(sittings.c.id)
    # One statement, so that a revision and its deals are of the same moment.
    whole = heads.add_columns(deals).join(deals).order_by(deals.c.number)
    found: dict[int, Json] = {}
    by_key: defaultdict[tuple[int, int], Json] = defaultdict(dict)
    for row in db.execute(whole).mappings():
        if row["learner_id"] == learner:
            deal = by_key[row["id"], row["number"]] = carried(deals, row)
            sitting = found.setdefault(row["id"], carried(sittings, row))
            sitting.setdefault(deals.name, []).append(deal)
    for table in _OF_DEAL:
        query = select(table).where(table.c.sitting_id.in_(ids)).order_by(*table.primary_key)
        for row in db.execute(query).mappings():
            deal = by_key[row["sitting_id"], row["number"]]
            deal.setdefault(table.name, []).append(carried(table, row))
    return {id: SittingRow.model_validate(sitting) for id, sitting in found.items()}


def insert_sitting(db: Connection, learner: int, sitting: SittingRow) -> int:
    values = _values(sittings, sitting, {"learner_id": learner})
    id: int = db.execute(insert(sittings).returning(sittings.c.id), values).scalar_one()
    _insert_deals(db, learner, id, sitting.deals)
    return id


def replace_deals(db: Connection, learner: int, sitting: int, rows: Sequence[DealRow]) -> None:
    """With their reviews and mistakes."""
    numbers = [deal.number for deal in rows]
    for table in (deals, *_OF_DEAL):
        db.execute(delete(table).filter_by(sitting_id=sitting).where(table.c.number.in_(numbers)))
    _insert_deals(db, learner, sitting, rows)


def _insert_deals(db: Connection, learner: int, sitting: int, rows: Sequence[DealRow]) -> None:
    insert_rows(db, deals, rows, {"sitting_id": sitting})
    owner = {"learner_id": learner, "sitting_id": sitting}
    for table in _OF_DEAL:
        values = [
            _values(table, row, {**owner, "number": deal.number})
            for deal in rows
            for row in getattr(deal, table.name)
        ]
        if values:
            db.execute(insert(table), values)


def _values(table: Table, row: Row, owner: Json) -> Json:
    return {**{name: value for name, value in row if name in table.c}, **owner}

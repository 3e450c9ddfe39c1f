"""All classes of a server, for whoever runs it. It tells nothing of their pupils but the number."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from schafkopf_tutor.store.classes import IS_EMPTY, delete_class
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.schema import classes, pupils


class Entry(NamedTuple):
    id: int
    name: str
    teacher_name: str
    created_at: datetime
    pupils: int
    is_empty: bool


def all_classes(database: Database) -> list[Entry]:
    """The oldest first."""
    joined = select(func.count()).where(pupils.c.class_id == classes.c.id).scalar_subquery()
    query = select(*classes.c["id", "name", "teacher_name", "created_at"], joined, IS_EMPTY)
    with database.transaction() as db:
        return [Entry._make(row) for row in db.execute(query.order_by("created_at", "id"))]


def delete_classes(database: Database, ids: Collection[int]) -> None:
    with database.transaction() as db:
        for id in ids:
            delete_class(db, id)

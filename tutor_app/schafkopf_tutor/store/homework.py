"""What a teacher has set his class to do."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Insert, delete, insert, select, update

from schafkopf_tutor.store.classes import ClassRefusedError, Teacher, class_ids, count_rows
from schafkopf_tutor.store.names import clean_name, one_line
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import homework, homework_sittings, sittings

MOST_HOMEWORK = 100
"""Tasks in one class."""
MOST_NOTE = 300
"""Characters."""

TaskKind = Literal["lesson", "puzzle", "deal"]


class Homework(NamedTuple):
    id: int
    kind: TaskKind
    item: str
    """The id of a lesson or a puzzle, or the title of a deal."""
    note: str
    data: Mapping[str, Any]
    """The cards of a deal."""
    due: date


def homework_of(progress: Progress, class_id: int) -> list[Homework]:
    """What is due first comes first. Empty unless he teaches the class or has joined it."""
    query = select(*(homework.c[name] for name in Homework._fields)).filter_by(class_id=class_id)
    query = query.where(homework.c.class_id.in_(class_ids(progress.learner)))
    with progress.database.transaction() as db:
        return [Homework(*row) for row in db.execute(query.order_by("due", "id"))]


def set_items(teacher: Teacher, kind: TaskKind, items: Sequence[str], due: date, note: str) -> None:
    """Lessons or puzzles. One that has been set before gets the new date and note."""
    values = {"due": due, "note": _clean_note(note)}
    with teacher.change() as db:
        for item in items:
            key = {"class_id": teacher.class_id, "kind": kind, "item": item}
            if not db.execute(update(homework).filter_by(**key).values(values)).rowcount:
                _add(db, teacher, insert(homework).values(**key, **values, data={}))


def set_deal(teacher: Teacher, title: str, data: Mapping[str, Any], due: date, note: str) -> None:
    values = {"item": clean_name(title), "data": dict(data), "due": due, "note": _clean_note(note)}
    with teacher.change() as db:
        _add(db, teacher, insert(homework).values(class_id=teacher.class_id, kind="deal", **values))


def change_homework(teacher: Teacher, id: int, due: date, note: str) -> None:
    own = update(homework).filter_by(class_id=teacher.class_id, id=id)
    with teacher.change() as db:
        db.execute(own.values(due=due, note=_clean_note(note)))


def drop_homework(teacher: Teacher, id: int) -> None:
    with teacher.change() as db:
        db.execute(delete(homework).filter_by(class_id=teacher.class_id, id=id))


def sitting_for(progress: Progress, homework_id: int) -> int | None:
    """The practice deal in which this learner plays a deal that was set.

    If he has begun it in two browsers, this is the one in which he has got further.
    """
    query = select(sittings.c.id).join(homework_sittings).filter_by(homework_id=homework_id)
    query = query.order_by(sittings.c.revision.desc(), sittings.c.id.desc())
    with progress.database.transaction() as db:
        found: int | None = db.scalar(query.where(sittings.c.learner_id == progress.learner))
    return found


def is_homework(progress: Progress, sitting: int) -> bool:
    with progress.database.transaction() as db:
        return count_rows(db, homework_sittings, sitting_id=sitting) > 0


def link_sitting(progress: Progress, homework_id: int, sitting: int) -> None:
    with progress.database.transaction() as db:
        db.execute(insert(homework_sittings).values(homework_id=homework_id, sitting_id=sitting))


def _add(db: Connection, teacher: Teacher, row: Insert) -> None:
    if count_rows(db, homework, class_id=teacher.class_id) >= MOST_HOMEWORK:
        raise ClassRefusedError("too-much-homework", most=MOST_HOMEWORK)
    db.execute(row)


def _clean_note(typed: str) -> str:
    if len(note := one_line(typed)) > MOST_NOTE:
        raise ClassRefusedError("note-too-long", most=MOST_NOTE)
    return note

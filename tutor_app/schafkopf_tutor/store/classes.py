"""Classes as one learner meets them: those that he teaches, and those that he has joined."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    CompoundSelect,
    Connection,
    Table,
    and_,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from schafkopf.rules.facts import Fact
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import new_code
from schafkopf_tutor.store.database import stored_time
from schafkopf_tutor.store.learners import free_id
from schafkopf_tutor.store.live import publish
from schafkopf_tutor.store.names import clean_name
from schafkopf_tutor.store.parties import delete_duplicate_parties
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import class_files, classes, duplicates, homework, pupils, slides

CODE_LENGTH = 8
"""Shorter than a recovery code, so that neither is taken for the other."""
MOST_CLASSES = 500
"""On one server."""
MOST_TAUGHT = 10
MOST_JOINED = 10
MOST_PUPILS = 60
KEPT_EMPTY = timedelta(days=7)
"""From its creation. After that, an empty class gives up its place on a full server."""
IS_EMPTY = and_(
    *(
        ~exists().where(it.c.class_id == classes.c.id)
        for it in (pupils, homework, class_files, slides, duplicates)
    )
)


class ClassRefusedError(RefusedError):
    def __init__(self, name: str, /, **facts: Fact) -> None:
        super().__init__(f"class.{name}", **facts)


class Class(NamedTuple):
    id: int
    name: str
    teacher_name: str
    code: str
    is_open: bool
    """New pupils may join."""
    is_access_kept: bool
    """Its teacher has written down his recovery code."""
    is_teacher: bool
    """Whether the learner who asks teaches it."""
    pupil_name: str | None
    """His name in it, if he has joined."""


class Pupil(NamedTuple):
    learner: int
    name: str


def pupils_topic(class_id: int) -> str:
    """For `store.live`: somebody has joined, left or taken another name."""
    return f"class/{class_id}/pupils"


def tasks_topic(class_id: int) -> str:
    """For `store.live`: the teacher has changed something that his pupils see."""
    return f"class/{class_id}/tasks"


def class_ids(learner: int | BindParameter[int]) -> CompoundSelect[Any]:
    """A query for the classes that he teaches or has joined."""
    taught = select(classes.c.id).filter_by(learner_id=learner)
    return taught.union_all(select(pupils.c.class_id).filter_by(learner_id=learner))


def count_rows(db: Connection, table: Table, **values: object) -> int:
    return db.execute(select(func.count()).select_from(table).filter_by(**values)).scalar_one()


class Classes:
    """A change may raise `RefusedError`."""

    def __init__(self, progress: Progress) -> None:
        self._database, self._learner = progress.database, progress.learner

    def all(self) -> list[Class]:
        """The oldest first."""
        with self._database.transaction() as db:
            return self._where(db, classes.c.id.in_(class_ids(self._learner)))

    def with_id(self, id: int) -> Class | None:
        """None unless he teaches it or has joined it."""
        return next((it for it in self.all() if it.id == id), None)

    def with_code(self, code: str) -> Class | None:
        with self._database.transaction() as db:
            return next(iter(self._where(db, classes.c.code == code)), None)

    def create(self, name: str, teacher_name: str, now: datetime) -> Class:
        row = insert(classes).values(
            learner_id=self._learner,
            name=clean_name(name),
            teacher_name=clean_name(teacher_name),
            code=new_code(CODE_LENGTH),
            is_open=True,
            is_access_kept=False,
            created_at=stored_time(now),
        )
        with self._database.transaction() as db:
            if count_rows(db, classes, learner_id=self._learner) >= MOST_TAUGHT:
                raise ClassRefusedError("too-many-taught", most=MOST_TAUGHT)
            if count_rows(db, classes) >= MOST_CLASSES and not _free_place(db, now):
                raise ClassRefusedError("server-full", most=MOST_CLASSES)
            id = free_id(db, secrets.SystemRandom(), classes)
            db.execute(row.values(id=id))
            return self._where(db, classes.c.id == id)[0]

    def join(self, code: str, name: str, now: datetime) -> Class:
        """For its teacher or one of its pupils, this changes nothing."""
        name = clean_name(name)
        with self._database.transaction() as db:
            # Pupils who join at one moment take turns, so the limit and the names hold.
            db.execute(select(classes.c.id).filter_by(code=code).with_for_update())
            found = next(iter(self._where(db, classes.c.code == code)), None)
            if found is None:
                raise ClassRefusedError("unknown-code")
            if found.is_teacher or found.pupil_name:
                return found
            self._check_room(db, found)
            _check_name(db, found.id, self._learner, name)
            key = {"class_id": found.id, "learner_id": self._learner}
            db.execute(insert(pupils).values(**key, name=name, joined_at=stored_time(now)))
            publish(db, pupils_topic(found.id))
        return found._replace(pupil_name=name)

    def check_room(self, group: Class) -> None:
        """Refuses as `join` would, before he has typed a name."""
        with self._database.transaction() as db:
            self._check_room(db, group)

    def change_name(self, id: int, name: str) -> None:
        """His own, as a pupil."""
        name = clean_name(name)
        own = update(pupils).filter_by(class_id=id, learner_id=self._learner)
        with self._database.transaction() as db:
            db.execute(select(classes.c.id).filter_by(id=id).with_for_update())
            if db.execute(own.values(name=name)).rowcount:
                _check_name(db, id, self._learner, name)
                publish(db, pupils_topic(id))

    def leave(self, id: int) -> None:
        """His progress stays his, and the teacher sees none of it from then on."""
        with self._database.transaction() as db:
            db.execute(delete(pupils).filter_by(class_id=id, learner_id=self._learner))
            publish(db, pupils_topic(id))

    def _check_room(self, db: Connection, group: Class) -> None:
        if not group.is_open:
            raise ClassRefusedError("closed")
        if count_rows(db, pupils, class_id=group.id) >= MOST_PUPILS:
            raise ClassRefusedError("full", most=MOST_PUPILS)
        if count_rows(db, pupils, learner_id=self._learner) >= MOST_JOINED:
            raise ClassRefusedError("too-many-joined", most=MOST_JOINED)

    def _where(self, db: Connection, condition: ColumnElement[bool]) -> list[Class]:
        own = and_(pupils.c.class_id == classes.c.id, pupils.c.learner_id == self._learner)
        heads = classes.c["id", "name", "teacher_name", "code", "is_open", "is_access_kept"]
        query = select(*heads, classes.c.learner_id == self._learner, pupils.c.name)
        query = query.select_from(classes.outerjoin(pupils, own)).where(condition)
        return [Class._make(row) for row in db.execute(query.order_by("created_at", classes.c.id))]


class Teacher:
    """What only the teacher of a class may see and do. Anyone else gets `ClassRefusedError`."""

    def __init__(self, progress: Progress, class_id: int) -> None:
        self.progress, self.class_id = progress, class_id

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """One in which he is known to teach the class, and nobody else changes it."""
        own = select(classes.c.id).filter_by(id=self.class_id, learner_id=self.progress.learner)
        with self.progress.database.transaction() as db:
            if db.scalar(own.with_for_update()) is None:
                raise ClassRefusedError("not-yours")
            yield db

    @contextmanager
    def change(self) -> Iterator[Connection]:
        """A `transaction` after which the pupils' pages are drawn again."""
        with self.transaction() as db:
            yield db
            publish(db, tasks_topic(self.class_id))

    def pupils(self) -> list[Pupil]:
        """By name."""
        with self.transaction() as db:
            return pupils_of(db, self.class_id)

    def remove(self, learner: int) -> None:
        with self.change() as db:
            db.execute(delete(pupils).filter_by(class_id=self.class_id, learner_id=learner))

    def rename(self, name: str, teacher_name: str) -> None:
        self._update(name=clean_name(name), teacher_name=clean_name(teacher_name))

    def set_open(self, is_open: bool) -> None:
        self._update(is_open=is_open)

    def confirm_access(self) -> None:
        self._update(is_access_kept=True)

    def renew_code(self) -> None:
        """The pupils stay."""
        self._update(code=new_code(CODE_LENGTH))

    def delete_class(self) -> None:
        with self.transaction() as db:
            delete_class(db, self.class_id)

    def _update(self, **values: object) -> None:
        with self.change() as db:
            db.execute(update(classes).filter_by(id=self.class_id).values(values))


def pupils_of(db: Connection, class_id: int) -> list[Pupil]:
    rows = db.execute(select(pupils.c.learner_id, pupils.c.name).filter_by(class_id=class_id))
    return sorted((Pupil(*row) for row in rows), key=lambda pupil: pupil.name.casefold())


def delete_class(db: Connection, id: int) -> None:
    """With its homework, its files and its running parties. Everybody keeps his progress."""
    delete_duplicate_parties(db, duplicates.c.class_id == id)
    db.execute(delete(classes).filter_by(id=id))
    publish(db, tasks_topic(id))


def _free_place(db: Connection, now: datetime) -> bool:
    """Deletes one empty class. Those whose teacher never saved his code go first."""
    query = select(classes.c.id).where(IS_EMPTY)
    query = query.where(classes.c.created_at < stored_time(now - KEPT_EMPTY))
    id = db.scalar(query.order_by("is_access_kept", "created_at").limit(1).with_for_update())
    # Somebody may have joined while this waited for the lock.
    return bool(db.execute(delete(classes).where(classes.c.id == id, IS_EMPTY)).rowcount)


def _check_name(db: Connection, class_id: int, learner: int, name: str) -> None:
    others = (it.name for it in pupils_of(db, class_id) if it.learner != learner)
    if name.casefold() in map(str.casefold, others):
        raise ClassRefusedError("name-taken")

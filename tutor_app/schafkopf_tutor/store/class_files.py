"""A teacher's own lessons and puzzles, which only his class gets to see."""

from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Integer, bindparam, delete, func, insert, select

from schafkopf_tutor.store.classes import ClassRefusedError, Teacher, class_ids
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import class_files, classes, homework

MOST_FILES = 50
"""In one class."""
MOST_FILE_KILOBYTES = 100
MOST_CLASS_KILOBYTES = 1000


class ClassFile(NamedTuple):
    class_id: int
    kind: str
    """``lesson`` or ``puzzle``."""
    id: str
    """As its author wrote it."""
    name: str
    digest: str
    class_name: str
    teacher_name: str

    @property
    def track(self) -> str:
        """With the teacher's name, it cannot be the id of a shipped track."""
        return f"{self.class_name} · {self.teacher_name}"

    @property
    def item(self) -> str:
        """Its id in links and progress, where it must differ from those of other classes."""
        return f"class-{self.class_id}-{self.id}"


# Built once, since many pages ask, and most learners have no class.
_FILES = (
    select(*class_files.c["class_id", "kind", "id", "name", "digest"])
    .add_columns(classes.c.name, classes.c.teacher_name)
    .join(classes)
    .where(classes.c.id.in_(class_ids(bindparam("learner", type_=Integer))))
    .order_by(classes.c.created_at)
)


def files_of(progress: Progress) -> list[ClassFile]:
    """Those of the classes that he teaches or has joined, by name."""
    with progress.database.transaction() as db:
        found = [ClassFile(*row) for row in db.execute(_FILES, {"learner": progress.learner})]
    return sorted(found, key=lambda file: (file.name, file.id))


def text_of(database: Database, file: ClassFile) -> str:
    """Raises `LookupError` if it has been removed or replaced meanwhile."""
    query = select(class_files.c.text).filter_by(class_id=file.class_id, digest=file.digest)
    with database.transaction() as db:
        texts: list[str] = list(db.scalars(query))
    return texts[0]


def save_file(teacher: Teacher, kind: str, id: str, name: str, text: str) -> bool:
    """Whether it has replaced the file with that id. Raises `ClassRefusedError`."""
    key = {"class_id": teacher.class_id, "kind": kind, "id": id}
    digest = sha256(text.encode()).hexdigest()
    totals = select(func.count(), func.sum(func.length(class_files.c.text)))
    with teacher.change() as db:
        has_replaced = bool(db.execute(delete(class_files).filter_by(**key)).rowcount)
        db.execute(insert(class_files).values(**key, name=name, text=text, digest=digest))
        count, size = db.execute(totals.where(class_files.c.class_id == teacher.class_id)).one()
        if count > MOST_FILES or size > 1000 * MOST_CLASS_KILOBYTES:
            raise ClassRefusedError("too-many-files", most=MOST_FILES, size=MOST_CLASS_KILOBYTES)
    return has_replaced


def remove_file(teacher: Teacher, file: ClassFile) -> None:
    """With the homework that asks for it."""
    own = {"class_id": teacher.class_id, "kind": file.kind}
    with teacher.change() as db:
        db.execute(delete(class_files).filter_by(**own, id=file.id))
        db.execute(delete(homework).filter_by(**own, item=file.item))

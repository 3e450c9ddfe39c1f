"""The questions that a teacher has for his class in the room, and the pupils' votes on them."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from schafkopf_tutor.store.classes import ClassRefusedError, Teacher, count_rows
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.live import publish
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import pupils, slides, votes

MOST_SLIDES = 40


class Stage(StrEnum):
    OPEN = "open"
    """Pupils may vote, and only the number of their votes is shown."""
    CHART = "chart"
    SOLVED = "solved"


class SavedSlide(NamedTuple):
    id: int
    data: dict[str, Any]
    stage: Stage
    is_shown: bool
    """On the projector. This is true of one slide at most."""


class Poll(NamedTuple):
    """The slide on the projector, with its votes. It does not say who gave which."""

    slide: SavedSlide
    number: int
    """From 1."""
    previous: int | None
    next: int | None
    """The ids of its neighbours."""
    total: int
    votes: Counter[str]
    pupils: int


def room_topic(class_id: int) -> str:
    """What the pupils are to see has changed."""
    return f"room/{class_id}"


def votes_topic(class_id: int) -> str:
    """Apart from `room_topic`, so that one pupil's vote does not redraw everybody's phone."""
    return f"room/{class_id}/votes"


class Slides:
    """The teacher's side. Anyone else gets `ClassRefusedError`."""

    def __init__(self, teacher: Teacher) -> None:
        self._teacher, self._class_id = teacher, teacher.class_id

    def all(self) -> list[SavedSlide]:
        with self._teacher.transaction() as db:
            rows = select(*slides.c["id", "data", "stage", "is_shown"])
            found = db.execute(rows.filter_by(class_id=self._class_id).order_by("place"))
            return [SavedSlide(id, data, Stage(stage), shown) for id, data, stage, shown in found]

    def add(self, new: Sequence[dict[str, Any]]) -> None:
        """All of them, or none."""
        with self._teacher.transaction() as db:
            if len(new) > (free := MOST_SLIDES - count_rows(db, slides, class_id=self._class_id)):
                raise ClassRefusedError("too-many-slides", most=MOST_SLIDES, free=free)
            last = db.scalar(select(func.max(slides.c.place)).filter_by(class_id=self._class_id))
            fresh = insert(slides).values(class_id=self._class_id, stage=Stage.OPEN, is_shown=False)
            for place, data in enumerate(new, start=(last or 0) + 1):
                db.execute(fresh.values(place=place, data=data))
            self._tell(db)

    def remove(self, *ids: int) -> None:
        with self._teacher.transaction() as db:
            db.execute(
                delete(slides).filter_by(class_id=self._class_id).where(slides.c.id.in_(ids))
            )
            self._tell(db)

    def move_up(self, id: int) -> None:
        with self._teacher.transaction() as db:
            ids = _ids(db, self._class_id)
            if id in ids[1:]:
                at = ids.index(id)
                ids[at - 1 : at + 1] = id, ids[at - 1]
                for place, each in enumerate(ids):
                    db.execute(update(slides).filter_by(id=each).values(place=place))
            self._tell(db)

    def show(self, id: int | None) -> None:
        """It is as it was left, with its votes. None clears the projector."""
        own = update(slides).filter_by(class_id=self._class_id)
        with self._teacher.transaction() as db:
            db.execute(own.values(is_shown=False))
            db.execute(own.filter_by(id=id).values(is_shown=True))
            self._tell(db)

    def set_stage(self, id: int, stage: Stage) -> None:
        with self._teacher.transaction() as db:
            self._set_stage(db, id, stage)

    def ask_again(self, id: int) -> None:
        with self._teacher.transaction() as db:
            self._set_stage(db, id, Stage.OPEN)
            db.execute(delete(votes).filter_by(class_id=self._class_id, slide_id=id))

    def _set_stage(self, db: Connection, id: int, stage: Stage) -> None:
        db.execute(update(slides).filter_by(class_id=self._class_id, id=id).values(stage=stage))
        self._tell(db)

    def _tell(self, db: Connection) -> None:
        publish(db, room_topic(self._class_id))


def current_poll(database: Database, class_id: int) -> Poll | None:
    shown = select(*slides.c["id", "data", "stage"]).filter_by(class_id=class_id, is_shown=True)
    with database.transaction() as db:
        row, ids = db.execute(shown).first(), _ids(db, class_id)
        if row is None or row.id not in ids:
            return None
        at, padded = ids.index(row.id), (None, *ids, None)
        return Poll(
            SavedSlide(row.id, row.data, Stage(row.stage), is_shown=True),
            number=at + 1,
            previous=padded[at],
            next=padded[at + 2],
            total=len(ids),
            votes=Counter(db.scalars(select(votes.c.answer).filter_by(slide_id=row.id))),
            pupils=count_rows(db, pupils, class_id=class_id),
        )


def cast_vote(progress: Progress, class_id: int, slide_id: int, answer: str | None) -> bool:
    """It replaces his earlier one; None withdraws it. False if he is too late, or no pupil."""
    voter = {"class_id": class_id, "learner_id": progress.learner}
    asked = select(slides.c.id).filter_by(
        id=slide_id, class_id=class_id, is_shown=True, stage=Stage.OPEN
    )
    with progress.database.transaction() as db:
        # The teacher waits for this vote before he closes the poll, or the vote for him.
        if db.scalar(asked.with_for_update()) is None or not count_rows(db, pupils, **voter):
            return False
        db.execute(delete(votes).filter_by(slide_id=slide_id, **voter))
        if answer is not None:
            db.execute(insert(votes).values(slide_id=slide_id, answer=answer, **voter))
        publish(db, votes_topic(class_id))
    return True


def own_vote(progress: Progress, slide_id: int) -> str | None:
    own = select(votes.c.answer).filter_by(slide_id=slide_id, learner_id=progress.learner)
    with progress.database.transaction() as db:
        answer: str | None = db.scalar(own)
    return answer


def _ids(db: Connection, class_id: int) -> list[int]:
    return list(db.scalars(select(slides.c.id).filter_by(class_id=class_id).order_by("place")))

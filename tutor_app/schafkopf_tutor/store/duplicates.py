"""A duplicate: a class plays the same deals in several parties. Who sits where, and the results."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from schafkopf_tutor.store.classes import ClassRefusedError, Teacher, class_ids, count_rows
from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.live import publish
from schafkopf_tutor.store.parties import delete_duplicate_parties
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import chairs, classes, duplicate_parties, duplicates, pupils

MOST_DUPLICATES = 20
"""That a class keeps. One of them at most is running."""
MOST_PARTIES = 30


class Chair(NamedTuple):
    party: int
    """From 1."""
    player: int
    """From 0, who is forehand in the first deal."""


class Sitter(NamedTuple):
    learner: int
    name: str


class StartedParty(NamedTuple):
    code: str
    people: list[int]
    """The players who were no bots, even if they have left the class since."""
    results: list[dict[str, Any]]
    """Of the deals that it has finished. They outlast the party."""


class SavedDuplicate(NamedTuple):
    id: int
    data: dict[str, Any]
    is_over: bool
    created_at: datetime
    sitters: dict[Chair, Sitter]
    started: dict[int, StartedParty]

    def chair_of(self, learner: int) -> Chair | None:
        return next((chair for chair, it in self.sitters.items() if it.learner == learner), None)

    @property
    def waiting(self) -> list[int]:
        """The parties in which somebody sits, and that have not begun."""
        return sorted({chair.party for chair in self.sitters} - self.started.keys())


def duplicate_topic(class_id: int) -> str:
    return f"room/{class_id}/duplicate"


class Duplicates:
    """The teacher's side. Anyone else gets `ClassRefusedError`."""

    def __init__(self, teacher: Teacher) -> None:
        self._teacher, self._class_id = teacher, teacher.class_id

    def dates(self) -> dict[int, datetime]:
        """By id, the latest first. The times are in UTC."""
        own = select(*duplicates.c["id", "created_at"]).filter_by(class_id=self._class_id)
        with self._teacher.transaction() as db:
            return {it.id: it.created_at for it in db.execute(own.order_by(duplicates.c.id.desc()))}

    def get(self, id: int) -> SavedDuplicate | None:
        with self._teacher.transaction() as db:
            return _read(db, self._class_id, id)

    def create(self, data: dict[str, Any], now: datetime) -> None:
        with self._teacher.transaction() as db:
            if count_rows(db, duplicates, class_id=self._class_id, is_over=False):
                raise ClassRefusedError("duplicate-running")
            if count_rows(db, duplicates, class_id=self._class_id) >= MOST_DUPLICATES:
                raise ClassRefusedError("too-many-duplicates", most=MOST_DUPLICATES)
            row = insert(duplicates).values(class_id=self._class_id, created_at=stored_time(now))
            db.execute(row.values(data=data, is_over=False))
            publish(db, duplicate_topic(self._class_id))

    def seat(self, id: int, wishes: Sequence[tuple[int, Chair | None]]) -> None:
        """Each learner to his chair, or with None, off his chair. All of them, or none."""
        with self._teacher.transaction() as db:
            for learner, chair in wishes:
                _seat(db, self._class_id, id, learner, chair)

    def start(self, saved: SavedDuplicate, party: int, code: str) -> bool:
        """False if the party has begun meanwhile, or other people sit in it than in `saved`."""
        with self._teacher.transaction() as db:
            now = _read(db, self._class_id, saved.id)
            if now is None or now.is_over or party not in now.waiting:
                return False
            if (people := _people(now, party)) != _people(saved, party):
                return False
            row = insert(duplicate_parties).values(duplicate_id=saved.id, party=party, code=code)
            db.execute(row.values(people=sorted(people), results=[]))
            publish(db, duplicate_topic(self._class_id))
        return True

    def end(self, id: int) -> None:
        own = update(duplicates).filter_by(class_id=self._class_id, id=id)
        with self._teacher.transaction() as db:
            db.execute(own.values(is_over=True))
            publish(db, duplicate_topic(self._class_id))

    def remove(self, id: int) -> None:
        own = (duplicates.c.class_id == self._class_id) & (duplicates.c.id == id)
        with self._teacher.transaction() as db:
            delete_duplicate_parties(db, own)
            db.execute(delete(duplicates).where(own))
            publish(db, duplicate_topic(self._class_id))


def class_of_party(progress: Progress, code: str) -> int | None:
    """Which of his classes has had the party with this code in a duplicate."""
    query = select(duplicates.c.class_id).join(duplicate_parties).filter_by(code=code)
    query = query.where(duplicates.c.class_id.in_(class_ids(progress.learner)))
    with progress.database.transaction() as db:
        found: int | None = db.scalar(query)
    return found


def read_duplicate(
    database: Database, class_id: int, id: int | None = None
) -> SavedDuplicate | None:
    """Without an `id`, the latest."""
    with database.transaction() as db:
        return _read(db, class_id, id)


def take_chair(progress: Progress, class_id: int, id: int, chair: Chair | None) -> None:
    """A pupil seats himself, or with None, gets up. Raises `ClassRefusedError`."""
    with progress.database.transaction() as db:
        # The lock that the teacher takes too.
        db.execute(select(classes.c.id).filter_by(id=class_id).with_for_update())
        _seat(db, class_id, id, progress.learner, chair)


def keep_results(database: Database, id: int, party: int, results: list[dict[str, Any]]) -> None:
    """Unless somebody has been quicker with more of them."""
    key = {"duplicate_id": id, "party": party}
    kept = select(duplicate_parties.c.results).filter_by(**key).with_for_update()
    with database.transaction() as db:
        if len(db.scalar(kept) or ()) < len(results):
            db.execute(update(duplicate_parties).filter_by(**key).values(results=results))


def _people(saved: SavedDuplicate, party: int) -> dict[int, int]:
    return {at.player: it.learner for at, it in saved.sitters.items() if at.party == party}


def _seat(db: Connection, class_id: int, id: int, learner: int, chair: Chair | None) -> None:
    saved, pupil = _read(db, class_id, id), {"class_id": class_id, "learner_id": learner}
    if saved is None or saved.is_over:
        raise ClassRefusedError("duplicate-over")
    if not count_rows(db, pupils, **pupil):
        raise ClassRefusedError("not-a-pupil")
    if any(it and it.party in saved.started for it in (chair, saved.chair_of(learner))):
        raise ClassRefusedError("party-started")
    if chair and not 1 <= chair.party <= MOST_PARTIES:
        raise ClassRefusedError("too-many-parties", most=MOST_PARTIES)
    if chair in saved.sitters and chair != saved.chair_of(learner):
        raise ClassRefusedError("chair-taken")
    db.execute(delete(chairs).filter_by(duplicate_id=id, **pupil))
    if chair:
        db.execute(insert(chairs).values(duplicate_id=id, **pupil, **chair._asdict()))
    publish(db, duplicate_topic(class_id))


def _read(db: Connection, class_id: int, id: int | None) -> SavedDuplicate | None:
    heads = select(*duplicates.c["id", "data", "is_over", "created_at"])
    heads = heads.filter_by(class_id=class_id).order_by(duplicates.c.id.desc())
    head = db.execute((heads if id is None else heads.filter_by(id=id)).limit(1)).first()
    if head is None:
        return None
    seated = select(*chairs.c["party", "player", "learner_id"], pupils.c.name)
    seated = seated.join_from(chairs, pupils).where(chairs.c.duplicate_id == head.id)
    begun = select(*duplicate_parties.c["party", "code", "people", "results"])
    return SavedDuplicate(
        head.id,
        head.data,
        head.is_over,
        head.created_at,
        {Chair(it.party, it.player): Sitter(it.learner_id, it.name) for it in db.execute(seated)},
        {
            row.party: StartedParty(*row[1:])
            for row in db.execute(begun.filter_by(duplicate_id=head.id))
        },
    )

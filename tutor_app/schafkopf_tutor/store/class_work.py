"""What pupils have done of their class's tasks. The teacher's pages read nothing else of theirs."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, and_, false, func, or_, select

from schafkopf_tutor.store.classes import Pupil, Teacher, pupils_of
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import (
    attempts,
    bookmarks,
    deals,
    homework_sittings,
    mistakes,
    reviews,
    sittings,
)

_NO_ANSWER = "reveal"
"""Stored in place of one for a move that the learner had shown."""


class Wanted(NamedTuple):
    bookmarks: Collection[str]
    items: Mapping[str, Collection[str]]
    """By the source of their attempts."""
    deals: Collection[int]
    """Ids of homework."""


class Tally(NamedTuple):
    """Attempts at one item that are alike."""

    cell: str
    correct: bool
    misconception: str | None
    number: int
    first_day: date


class Played(NamedTuple):
    data: Mapping[str, Any]
    at: datetime
    payout: int | None
    """Like `mistakes`, None until the deal is over and has been reviewed."""
    mistakes: int | None
    lessons: list[str]
    """For each mistake that the review could place, the lesson that treats it."""


@dataclass
class Work:
    """One learner's."""

    bookmarks: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    tallies: dict[tuple[str, str], list[Tally]] = field(default_factory=dict)
    """By source and item."""
    deals: dict[int, Played] = field(default_factory=dict)
    """By the id of the homework."""


def own_work(progress: Progress, wanted: Wanted) -> Work:
    with progress.database.transaction() as db:
        return _read(db, [progress.learner], wanted)[progress.learner]


def pupils_work(teacher: Teacher, wanted: Wanted) -> dict[Pupil, Work]:
    """Of those who are in the class at this moment, by name."""
    with teacher.transaction() as db:
        pupils = pupils_of(db, teacher.class_id)
        found = _read(db, [pupil.learner for pupil in pupils], wanted)
    return {pupil: found[pupil.learner] for pupil in pupils}


def _read(db: Connection, learners: list[int], wanted: Wanted) -> defaultdict[int, Work]:
    found: defaultdict[int, Work] = defaultdict(Work)
    marks = select(*bookmarks.c["learner_id", "key", "data"])
    marks = marks.where(bookmarks.c.learner_id.in_(learners), bookmarks.c.key.in_(wanted.bookmarks))
    for learner, key, data in db.execute(marks):
        found[learner].bookmarks[key] = data
    _read_tallies(db, found, learners, wanted.items)
    if wanted.deals:
        _read_deals(db, found, learners, wanted.deals)
    return found


def _read_tallies(
    db: Connection,
    found: defaultdict[int, Work],
    learners: list[int],
    items: Mapping[str, Collection[str]],
) -> None:
    alike = attempts.c["learner_id", "source", "item", "cell", "correct", "misconception"]
    is_wanted = (
        and_(attempts.c.source == source, attempts.c.item.in_(ids)) for source, ids in items.items()
    )
    query = select(*alike, func.count(), func.min(attempts.c.day)).group_by(*alike)
    query = query.where(attempts.c.learner_id.in_(learners), or_(false(), *is_wanted))
    for row in db.execute(query.where(attempts.c.answer != _NO_ANSWER)).all():
        learner, source, item, *tally = row
        found[learner].tallies.setdefault((source, item), []).append(Tally(*tally))


def _read_deals(
    db: Connection, found: defaultdict[int, Work], learners: list[int], homework: Collection[int]
) -> None:
    begun = homework_sittings.join(sittings)
    is_wanted = and_(
        homework_sittings.c.homework_id.in_(homework), sittings.c.learner_id.in_(learners)
    )
    lessons = defaultdict(list)
    slips = select(sittings.c.id, mistakes.c.lesson).select_from(begun.join(mistakes))
    for sitting, lesson in db.execute(slips.where(is_wanted)):
        lessons[sitting].append(lesson)
    is_graded = and_(reviews.c.sitting_id == sittings.c.id, reviews.c.manner != "")
    whose = sittings.c.id, sittings.c.learner_id, homework_sittings.c.homework_id
    query = select(*whose, deals.c.data, deals.c.saved_at, reviews.c.payout, reviews.c.mistakes)
    query = query.select_from(begun.join(deals).outerjoin(reviews, is_graded)).where(is_wanted)
    # Of two sittings for one task the last counts, which is that of `sitting_for`.
    query = query.order_by(sittings.c.revision, sittings.c.id)
    for sitting, learner, id, data, at, payout, count in db.execute(query):
        played = Played(data, at.replace(tzinfo=UTC), payout, count, lessons[sitting])
        found[learner].deals[id] = played

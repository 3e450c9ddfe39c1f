"""When one learner's progress has joined another's, his places in classes and parties follow."""

from sqlalchemy import Connection, delete, insert, select, update

from schafkopf_tutor.store.parties import codes_of
from schafkopf_tutor.store.schema import (
    chairs,
    classes,
    homework_sittings,
    parties,
    party_members,
    pupils,
    sittings,
    votes,
)


def hand_over(db: Connection, earlier: int, learner: int) -> None:
    """`learner` has copies of the sittings of `earlier` already."""
    _classes(db, earlier, learner)
    _homework(db, earlier, learner)
    _parties(db, earlier, learner)


def _classes(db: Connection, earlier: int, learner: int) -> None:
    """Nobody is in a class twice, or the pupil of his own."""
    # The code that the teacher has kept is the earlier one, so he is asked again.
    moved = update(classes).filter_by(learner_id=earlier)
    db.execute(moved.values(learner_id=learner, is_access_kept=False))
    attended = select(pupils.c.class_id).filter_by(learner_id=learner)
    others = update(pupils).filter_by(learner_id=earlier).where(pupils.c.class_id.not_in(attended))
    db.execute(others.values(learner_id=learner))
    # What is left are the classes that he has joined twice, perhaps at home and in the room.
    for occasion in (chairs.c.duplicate_id, votes.c.slide_id):
        own = select(occasion).filter_by(learner_id=learner)
        lacking = update(occasion.table).filter_by(learner_id=earlier).where(occasion.not_in(own))
        db.execute(lacking.values(learner_id=learner))
    db.execute(delete(pupils).filter_by(learner_id=earlier))
    taught = select(classes.c.id).filter_by(learner_id=learner)
    db.execute(delete(pupils).filter_by(learner_id=learner).where(pupils.c.class_id.in_(taught)))


def _homework(db: Connection, earlier: int, learner: int) -> None:
    begun = select(homework_sittings).join(sittings).where(sittings.c.learner_id == earlier)
    for row in db.execute(begun).all():
        copy = _copy_of(db, row.sitting_id, learner)
        if copy and not db.scalar(select(homework_sittings).filter_by(sitting_id=copy)):
            link = {"sitting_id": copy, "homework_id": row.homework_id}
            db.execute(insert(homework_sittings).values(link))


def _parties(db: Connection, earlier: int, learner: int) -> None:
    """Nobody is in a party twice."""
    touched = parties.c.code.in_(codes_of(db, earlier)) | (parties.c.learner_id == earlier)
    db.execute(update(parties).where(touched).values(revision=parties.c.revision + 1))
    db.execute(update(parties).filter_by(learner_id=earlier).values(learner_id=learner))
    joined = select(party_members.c.code).filter_by(learner_id=learner)
    others = select(*party_members.c["code", "data"]).filter_by(learner_id=earlier)
    for code, data in db.execute(others.where(party_members.c.code.not_in(joined))).all():
        copy = data["sitting"] and _copy_of(db, data["sitting"], learner)
        member = update(party_members).filter_by(code=code, learner_id=earlier)
        db.execute(member.values(learner_id=learner, data={**data, "sitting": copy}))


def _copy_of(db: Connection, sitting: int, learner: int) -> int | None:
    """It has another id, but began at the same moment."""
    began = db.scalar(select(sittings.c.started_at).filter_by(id=sitting))
    copies = select(sittings.c.id).filter_by(learner_id=learner, started_at=began)
    copy: int | None = db.scalar(copies.order_by(sittings.c.id.desc()))
    return copy

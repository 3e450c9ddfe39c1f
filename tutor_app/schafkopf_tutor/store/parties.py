"""The rows of parties. A running deal is kept only here, where no review or export looks."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select, update

from schafkopf_tutor.store.database import stored_time
from schafkopf_tutor.store.games import Json
from schafkopf_tutor.store.live import publish
from schafkopf_tutor.store.schema import duplicate_parties, duplicates, parties, party_members

_SECRET = parties.c.terms["secret"].as_string()


class SavedParty(NamedTuple):
    host: int
    revision: int
    terms: Json
    state: Json
    members: dict[int, Json]


class Mark(NamedTuple):
    """Differs after every change. Deleting a learner takes a member away without a revision."""

    secret: str
    revision: int
    members: int


def party_topic(secret: str) -> str:
    return f"party/{secret}"


def add_party(
    db: Connection, code: str, host: int, terms: Json, state: Json, now: datetime
) -> None:
    values = {"terms": terms, "state": state, "revision": 0, "changed_at": stored_time(now)}
    db.execute(insert(parties).values(code=code, learner_id=host, **values))


def mark_of(db: Connection, code: str) -> Mark | None:
    members = select(func.count()).where(party_members.c.code == code).scalar_subquery()
    query = select(_SECRET, parties.c.revision, members)
    row = db.execute(query.where(parties.c.code == code)).first()
    return Mark(*row) if row else None


def read_party(db: Connection, code: str) -> SavedParty | None:
    # The lock keeps the members as they are until they are read too.
    row = db.execute(select(parties).filter_by(code=code).with_for_update(read=True)).first()
    if row is None:
        return None
    query = select(party_members.c.learner_id, party_members.c.data).filter_by(code=code)
    members = {learner: data for learner, data in db.execute(query)}  # noqa: C416
    return SavedParty(row.learner_id, row.revision, row.terms, row.state, members)


def save_state(db: Connection, code: str, revision: int, state: Json, now: datetime) -> bool:
    """As the next revision. False if somebody else has moved on from `revision`."""
    claim = update(parties).filter_by(code=code, revision=revision)
    values = {"state": state, "revision": revision + 1, "changed_at": stored_time(now)}
    return bool(db.execute(claim.values(values)).rowcount)


def save_members(db: Connection, code: str, changed: Mapping[int, Json | None]) -> None:
    """None stands for one who has left."""
    for learner, data in changed.items():
        db.execute(delete(party_members).filter_by(code=code, learner_id=learner))
        if data is not None:
            db.execute(insert(party_members).values(code=code, learner_id=learner, data=data))


def delete_party(db: Connection, code: str) -> None:
    """Its open pages are told."""
    if secret := db.scalar(select(_SECRET).where(parties.c.code == code)):
        db.execute(delete(parties).filter_by(code=code))
        publish(db, party_topic(secret))


def delete_duplicate_parties(db: Connection, which: ColumnElement[bool]) -> None:
    """Before those duplicates are deleted, since nobody could close their parties afterwards."""
    for code in db.scalars(select(duplicate_parties.c.code).join(duplicates).where(which)).all():
        delete_party(db, code)


def delete_idle(db: Connection, since: datetime) -> None:
    db.execute(delete(parties).where(parties.c.changed_at < stored_time(since)))


def count_parties(db: Connection, host: int | None = None) -> int:
    """All of them, or those that the `host` has opened for friends."""
    query = select(func.count()).select_from(parties)
    if host is not None:
        query = query.where(
            parties.c.learner_id == host, parties.c.terms["topic"].as_string() == ""
        )
    return db.execute(query).scalar_one()


def codes_of(db: Connection, learner: int) -> list[str]:
    """Of the parties that he is in or has opened for friends. The liveliest comes first."""
    joined = parties.c.code.in_(select(party_members.c.code).filter_by(learner_id=learner))
    hosted = (parties.c.learner_id == learner) & (parties.c.terms["topic"].as_string() == "")
    query = select(parties.c.code).where(or_(joined, hosted))
    return list(db.scalars(query.order_by(parties.c.changed_at.desc())))

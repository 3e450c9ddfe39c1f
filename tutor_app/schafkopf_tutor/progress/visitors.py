"""Learners who are known by a secret in their browser. Only its hash is stored."""

import re
import secrets
from datetime import datetime
from hashlib import sha256

from sqlalchemy import select

from schafkopf_tutor.progress.database import Database, stored_time
from schafkopf_tutor.progress.schema import learners

_TOKEN_BYTES = 32
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def token_from(cookie: object) -> str:
    """The cookie's, or a new one if it is missing or mangled.

    One that this database has not seen is kept: cookies ignore ports, so it may be in use at
    another installation on the same host.
    """
    if isinstance(cookie, str) and _TOKEN.fullmatch(cookie):
        return cookie
    return secrets.token_urlsafe(_TOKEN_BYTES)


def visitor(database: Database, token: str, now: datetime) -> int:
    """The id of the token's learner, who is created on the first visit."""
    hashed = sha256(token.encode()).hexdigest()
    row = {"name": "", "settings": {}, "chosen_at": stored_time(now), "token_hash": hashed}
    seen = database.insert(learners).values(row)
    seen = seen.on_conflict_do_update(
        index_elements=["token_hash"], set_={"chosen_at": row["chosen_at"]}
    )
    with database.transaction() as db:
        db.execute(seen)
        learner: int = db.execute(select(learners.c.id).filter_by(token_hash=hashed)).scalar_one()
    return learner

"""Learners who are known by a secret token in their browser. Only its hash is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from random import Random

from sqlalchemy import Connection, Insert, Update, event, insert, select

from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.learners import Learner, free_id
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import browsers, learners


class Browser:
    def __init__(self, database: Database, token: str) -> None:
        self.database = database
        self.token_hash = sha256(token.encode()).hexdigest()

    def learner(self) -> Learner | None:
        """None until the visitor has done something."""
        with self.database.transaction() as db:
            return self._learner(db)

    def progress(self, now: datetime) -> Progress:
        """For a newcomer it is empty, and he is stored with the first thing that he saves."""
        with self.database.transaction() as db:
            if known := self._learner(db):
                return Progress(self.database, known.id)
            # Drawn from the token, so that all tabs and all servers expect the same.
            id = free_id(db, Random(self.token_hash))
        return Progress(_Doorstep(self, id, now), id)

    def store(self, db: Connection, id: int, now: datetime) -> None:
        """Make this browser's learner, unless it has one."""
        if self._learner(db):
            return
        row = self.database.insert(learners).values(
            id=id, name="", settings={}, chosen_at=stored_time(now), is_profile=False
        )
        if db.scalar(row.on_conflict_do_nothing().returning(learners.c.id)):
            db.execute(insert(browsers).values(token_hash=self.token_hash, learner_id=id))

    def _learner(self, db: Connection) -> Learner | None:
        query = select(learners.c.id, learners.c.name).join(browsers)
        row = db.execute(query.where(browsers.c.token_hash == self.token_hash)).first()
        return Learner(*row) if row else None


class _Doorstep(Database):
    """The database as a newcomer uses it: it stores him just before whatever he saves."""

    def __init__(self, browser: Browser, id: int, now: datetime) -> None:
        super().__init__(browser.database.engine)
        self._browser, self._id, self._now = browser, id, now

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        is_stored = False

        def store_first(db: Connection, statement: object, *_: object) -> None:
            nonlocal is_stored
            if _saves(statement) and not is_stored:
                is_stored = True
                self._browser.store(db, self._id, self._now)

        with self._browser.database.transaction() as db:
            event.listen(db, "before_execute", store_first)
            yield db


def _saves(statement: object) -> bool:
    """A newcomer has no row to update but his own, which holds his settings."""
    return isinstance(statement, Insert) or (
        isinstance(statement, Update) and statement.table is learners
    )

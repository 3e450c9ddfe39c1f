"""Recovery codes: short enough to write down, they lead another browser to a learner's progress."""

from sqlalchemy import delete, exists, select, update

from schafkopf_tutor.shared.short_codes import new_code
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.handover import hand_over
from schafkopf_tutor.store.learners import Learner
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.schema import browsers, learners
from schafkopf_tutor.store.transfer import Transfer
from schafkopf_tutor.store.visitors import Browser


class Codes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def has_one(self, learner: int) -> bool:
        with self._database.transaction() as db:
            return db.scalar(select(learners.c.code).filter_by(id=learner)) is not None

    def of(self, learner: int) -> str:
        """It is made when first asked for."""
        lacking = update(learners).filter_by(id=learner, code=None)
        with self._database.transaction() as db:
            db.execute(lacking.values(code=new_code()))
            code: str = db.execute(select(learners.c.code).filter_by(id=learner)).scalar_one()
        return code

    def renew(self, learner: int, keeping: Browser) -> None:
        """The old code stops working, and so do all of the learner's other browsers."""
        others = browsers.c.learner_id == learner, browsers.c.token_hash != keeping.token_hash
        with self._database.transaction() as db:
            db.execute(update(learners).filter_by(id=learner).values(code=new_code()))
            db.execute(delete(browsers).where(*others))

    def find(self, code: str) -> Learner | None:
        with self._database.transaction() as db:
            row = db.execute(select(learners.c.id, learners.c.name).filter_by(code=code)).first()
        return Learner(*row) if row else None

    def switch(self, browser: Browser, learner: int) -> None:
        """The browser's progress so far stays as it is, under a code of its own."""
        if earlier := browser.learner():
            self.of(earlier.id)
        self._point(browser, learner)

    def join(self, browser: Browser, learner: int) -> None:
        """The browser's progress so far is added to the learner's, and so are its classes."""
        earlier = browser.learner()
        if earlier is None or earlier.id == learner:
            self._point(browser, learner)
            return
        brought = Transfer(Progress(self._database, earlier.id)).export()
        Transfer(Progress(self._database, learner)).add(brought)
        self._point(browser, learner)
        is_in_use = exists().where(browsers.c.learner_id == earlier.id) | learners.c.is_profile
        with self._database.transaction() as db:
            hand_over(db, earlier.id, learner)
            db.execute(delete(learners).filter_by(id=earlier.id, code=None).where(~is_in_use))

    def leave(self, browser: Browser) -> None:
        """The browser starts afresh, and its learner stays."""
        with self._database.transaction() as db:
            db.execute(delete(browsers).filter_by(token_hash=browser.token_hash))

    def _point(self, browser: Browser, learner: int) -> None:
        key, values = {"token_hash": browser.token_hash}, {"learner_id": learner}
        row = self._database.insert(browsers).values(**key, **values)
        with self._database.transaction() as db:
            db.execute(row.on_conflict_do_update(index_elements=list(key), set_=values))

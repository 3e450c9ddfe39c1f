"""One learner's settings, answers, bookmarks and own tables. Every call is saved at once."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from sqlalchemy import Table, delete, insert, select, update

from schafkopf_tutor.store.attempts import Attempt, attempt_log
from schafkopf_tutor.store.database import Database, stored_time
from schafkopf_tutor.store.names import clean_name
from schafkopf_tutor.store.schema import attempts, bookmarks, learners, own_tables
from schafkopf_tutor.store.settings import Settings

__all__ = ["Attempt", "OwnTable", "Progress"]


class OwnTable(NamedTuple):
    name: str
    preset: str
    options: Mapping[str, Any]


class Progress:
    def __init__(self, database: Database, learner: int) -> None:
        self.database = database
        self.learner = learner

    def settings(self) -> Settings:
        query = select(learners.c.settings).where(learners.c.id == self.learner)
        with self.database.transaction() as db:
            return Settings.model_validate(db.scalar(query) or {})

    def change_settings(self, **changes: Any) -> None:
        """A choice is stored even if it is the default, so that no import takes its place."""
        chosen = self.settings().model_dump(exclude_unset=True)
        settings = Settings.model_validate({**chosen, **changes})
        row = update(learners).where(learners.c.id == self.learner)
        with self.database.transaction() as db:
            db.execute(row.values(settings=settings.model_dump(mode="json", exclude_unset=True)))

    def add_attempt(self, attempt: Attempt) -> None:
        values = {**asdict(attempt), "at": stored_time(attempt.at)}
        with self.database.transaction() as db:
            db.execute(insert(attempts).values(learner_id=self.learner, **values))

    def attempts(self, source: str, item: str | None = None) -> list[Attempt]:
        """Oldest first."""
        found = attempt_log(self.database, self.learner, source).read()
        return found if item is None else [it for it in found if it.item == item]

    def bookmark(self, key: str) -> dict[str, Any] | None:
        """Where the learner stands in something, under a key such as ``lesson/trump-order``."""
        query = select(bookmarks.c.data).filter_by(learner_id=self.learner, key=key)
        with self.database.transaction() as db:
            return db.execute(query).scalar_one_or_none()

    def bookmarks(self, prefix: str) -> dict[str, dict[str, Any]]:
        """All whose key starts with `prefix`, by the rest of their key."""
        query = select(bookmarks.c.key, bookmarks.c.data).filter_by(learner_id=self.learner)
        with self.database.transaction() as db:
            rows = db.execute(query.where(bookmarks.c.key.startswith(prefix, autoescape=True)))
            return {key.removeprefix(prefix): data for key, data in rows}

    def set_bookmark(self, key: str, data: Mapping[str, Any]) -> None:
        self._put(bookmarks, {"key": key}, {"data": dict(data)})

    def change_bookmark(self, key: str, change: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        """No other window saves it in between. One that is gone stays gone."""
        own = {"learner_id": self.learner, "key": key}
        with self.database.transaction() as db:
            if data := db.scalar(select(bookmarks.c.data).filter_by(**own).with_for_update()):
                db.execute(update(bookmarks).filter_by(**own).values(data=change(data)))

    def delete_bookmark(self, key: str) -> None:
        with self.database.transaction() as db:
            db.execute(delete(bookmarks).filter_by(learner_id=self.learner, key=key))

    def own_tables(self) -> list[OwnTable]:
        query = select(own_tables.c.name, own_tables.c.preset, own_tables.c.options)
        with self.database.transaction() as db:
            rows = db.execute(query.filter_by(learner_id=self.learner).order_by("name"))
            return [OwnTable(*row) for row in rows]

    def save_table(self, table: OwnTable) -> OwnTable:
        """Replaces a table of the same name. Raises `RefusedError`."""
        name = clean_name(table.name)
        self._put(own_tables, {"name": name}, {"preset": table.preset, "options": table.options})
        return table._replace(name=name)

    def delete_table(self, name: str) -> None:
        with self.database.transaction() as db:
            db.execute(delete(own_tables).filter_by(learner_id=self.learner, name=name))

    def _put(self, table: Table, key: dict[str, Any], values: dict[str, Any]) -> None:
        key = {"learner_id": self.learner, **key}
        row = self.database.insert(table).values(**key, **values)
        with self.database.transaction() as db:
            db.execute(row.on_conflict_do_update(index_elements=list(key), set_=values))

"""A learner's score sheets. Each is a bookmark, and is saved at every step."""

from collections.abc import Callable
from datetime import datetime

from pydantic import ValidationError

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.pub.evening import Evening
from schafkopf_tutor.store.archive import Json
from schafkopf_tutor.store.progress import Progress

_PREFIX = "evening/"


class Evenings:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def all(self) -> dict[str, Evening]:
        """Not yet billed, and by id: the one that was written on last first."""
        stored = self._progress.bookmarks(_PREFIX).items()
        found = [(id, evening) for id, data in stored if (evening := _read(data))]
        return dict(sorted(found, key=lambda it: it[1].saved_at, reverse=True))

    def get(self, id: str) -> Evening | None:
        """None also for one from a newer version, whose rules this one does not know."""
        evening = _read(self._progress.bookmark(_PREFIX + id)) if id.isalnum() else None
        try:
            return evening.checked() if evening else None
        except RuleError:
            return None

    def add(self, id: str, evening: Evening) -> None:
        self._progress.set_bookmark(_PREFIX + id, evening.model_dump(mode="json"))

    def change(self, id: str, change: Callable[[Evening], Evening], now: datetime) -> None:
        """Applied to the sheet as it is stored, so that two phones lose none of their lines."""

        def changed(data: Json) -> Json:
            evening = change(Evening.model_validate(data)).changed(saved_at=now)
            return evening.checked().model_dump(mode="json")

        self._progress.change_bookmark(_PREFIX + id, changed)

    def delete(self, id: str) -> None:
        self._progress.delete_bookmark(_PREFIX + id)


def _read(data: Json | None) -> Evening | None:
    try:
        return Evening.model_validate(data)
    except ValidationError:
        return None

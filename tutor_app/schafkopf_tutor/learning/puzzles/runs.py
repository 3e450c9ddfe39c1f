"""A run of puzzles: by theme, or matched to the learner's rating."""

import zlib
from datetime import date, datetime, timedelta

from pydantic import AwareDatetime, BaseModel, ValidationError

from schafkopf_tutor.learning.puzzles.collection import Collection
from schafkopf_tutor.learning.puzzles.index import Entry
from schafkopf_tutor.learning.puzzles.results import Standing
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.store.progress import Progress

MATCHED = "matched"
"""The run over all themes."""
_SPREAD = 150
"""Puzzles whose ratings differ by less count as about equally apt."""
_DAYS_KEPT_FRESH = 28


class _Restart(BaseModel):
    since: AwareDatetime


def in_run(collection: Collection, game: GameName, run: str) -> list[Entry]:
    entries = collection.puzzles.entries.values()
    return [it for it in entries if it.game == game and run in (MATCHED, *it.themes)]


def is_due(standing: Standing, entry: Entry | Scenario, today: date) -> bool:
    """A failed puzzle comes back from the next day on."""
    return standing.failed.get(entry.id, today) < today


def start_over(progress: Progress, game: GameName, run: str, now: datetime) -> None:
    progress.set_bookmark(_bookmark(game, run), {"version": 1, "since": now.isoformat()})


def started_over(progress: Progress, game: GameName, run: str) -> datetime | None:
    try:
        return _Restart.model_validate(progress.bookmark(_bookmark(game, run))).since
    except ValidationError:
        return None


def _bookmark(game: GameName, run: str) -> str:
    return f"puzzles/run/{game}/{run}"


def next_in_run(
    collection: Collection,
    standing: Standing,
    game: GameName,
    run: str,
    today: date,
    after: Scenario | None = None,
    since: datetime | None = None,
) -> Scenario | None:
    """A failed one that is due, else a new one near his rating, else the longest unseen.

    None once he has finished them all, `since` he last started the run over.
    """
    rating = standing.rating(collection.puzzles.published, game)
    entries = collection.puzzles.entries
    days = (today + timedelta(days=number) for number in range(_DAYS_KEPT_FRESH))
    coming = {collection.daily_id(day, game, entries) for day in days}

    def aptness(entry: Entry) -> tuple[bool, bool, date, bool, int]:
        luck = zlib.crc32(f"{entry.id} {len(standing.last_met)}".encode()) % _SPREAD
        is_alike = after is not None and entry.kind == after.kind
        return (
            after is not None and entry.id == after.id,
            not is_due(standing, entry, today),
            standing.last_met.get(entry.id, date.min),
            entry.id in coming,
            abs(entry.rating - rating) + luck + _SPREAD * is_alike,
        )

    def is_left(entry: Entry) -> bool:
        finished = standing.finished_at.get(entry.id)
        is_open = finished is None or (since is not None and finished < since)
        return is_open or is_due(standing, entry, today)

    ranked = sorted(filter(is_left, in_run(collection, game, run)), key=aptness)
    return next(filter(None, (collection.puzzles.get(entry.id) for entry in ranked)), None)

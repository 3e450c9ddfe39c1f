"""All the puzzles and schedules of a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from schafkopf_tutor.content.faults import Fault
from schafkopf_tutor.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.content.folders import Stamp, merged, own_files, own_stamp
from schafkopf_tutor.puzzles.scenario import DEFAULT_GAME, Scenario
from schafkopf_tutor.puzzles.schedule import Schedule

SCHEDULE_FOLDER = "daily"


@dataclass(frozen=True)
class Collection:
    puzzles: Mapping[str, Scenario]
    """By id, without those withdrawn."""
    schedules: Mapping[str, Schedule]
    """By game."""
    faults: tuple[Fault, ...] = ()

    def daily(self, day: date, game: str = DEFAULT_GAME) -> Scenario | None:
        schedule = self.schedules.get(game)
        id = schedule and schedule.puzzle_on(day, self.puzzles)
        return self.puzzles[id] if id else None


def read_shelves(files: Sequence[Path]) -> tuple[Shelf[Scenario], Shelf[Schedule]]:
    schedules = [file for file in files if file.parent.name == SCHEDULE_FOLDER]
    scenarios = [file for file in files if file not in schedules]
    return read_files(scenarios, Scenario), read_files(schedules, Schedule)


def read_collection(folder: Path) -> Collection:
    return _collected(*read_shelves(yaml_files(folder)))


def all_puzzles() -> Collection:
    """Those that come with the program, and a teacher's own."""
    return _with_own(own_stamp())


@cache
def _shipped() -> tuple[Shelf[Scenario], Shelf[Schedule]]:
    return read_shelves(yaml_files(shipped("scenarios")))


@lru_cache(maxsize=1)
def _with_own(stamp: Stamp) -> Collection:
    scenarios, schedules = read_shelves(own_files(stamp).scenarios)
    return _collected(merged(_shipped()[0], scenarios), merged(_shipped()[1], schedules))


def _collected(scenarios: Shelf[Scenario], schedules: Shelf[Schedule]) -> Collection:
    puzzles = (each.content for each in scenarios.loaded)
    return Collection(
        {puzzle.id: puzzle for puzzle in puzzles if not puzzle.withdrawn},
        {each.content.id: each.content for each in schedules.loaded},
        scenarios.faults + schedules.faults,
    )


shipped_collection = all_puzzles

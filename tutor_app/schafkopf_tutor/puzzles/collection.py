"""All the puzzles and schedules of a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from schafkopf_tutor.content.faults import Fault
from schafkopf_tutor.content.files import Shelf, read_files, shipped, yaml_files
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
    scenarios, schedules = read_shelves(yaml_files(folder))
    puzzles = (each.content for each in scenarios.loaded)
    return Collection(
        {puzzle.id: puzzle for puzzle in puzzles if not puzzle.withdrawn},
        {each.content.id: each.content for each in schedules.loaded},
        scenarios.faults + schedules.faults,
    )


@cache
def shipped_collection() -> Collection:
    return read_collection(shipped("scenarios"))

"""All the puzzles and schedules of a folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path

from schafkopf_tutor.content.faults import Fault
from schafkopf_tutor.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.content.folders import Stamp, merged, own_files, own_stamp
from schafkopf_tutor.puzzles.index import MINED_FOLDER, Entry, MinedPuzzles
from schafkopf_tutor.puzzles.scenario import DEFAULT_GAME, Scenario
from schafkopf_tutor.puzzles.schedule import Schedule

SCHEDULE_FOLDER = "daily"


class Puzzles(Mapping[str, Scenario]):
    """By id, without those withdrawn. A mined one is read when it is asked for."""

    def __init__(self, written: Shelf[Scenario], mined: MinedPuzzles) -> None:
        self._written = {each.content.id: each.content for each in written.loaded}
        self._faults, self._mined = written.faults, mined

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        mined = {id: it for id, it in self._mined.entries.items() if id not in self._written}
        return mined | {id: Entry.of(it) for id, it in self._written.items() if not it.withdrawn}

    @property
    def faults(self) -> tuple[Fault, ...]:
        return (*self._faults, *self._mined.faults)

    def __getitem__(self, id: str) -> Scenario:
        puzzle = self._written.get(id) or self._mined.get(id)
        if puzzle is None or puzzle.withdrawn:
            raise KeyError(id)
        return puzzle

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


@dataclass(frozen=True)
class Collection:
    puzzles: Puzzles
    schedules: Mapping[str, Schedule]
    """By game."""
    schedule_faults: tuple[Fault, ...] = ()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.puzzles.faults + self.schedule_faults

    def daily(self, day: date, game: str = DEFAULT_GAME) -> Scenario | None:
        schedule = self.schedules.get(game)
        id = schedule and schedule.puzzle_on(day, self.puzzles)
        return self.puzzles[id] if id else None


def read_shelves(files: Sequence[Path]) -> tuple[Shelf[Scenario], Shelf[Schedule]]:
    schedules = [file for file in files if file.parent.name == SCHEDULE_FOLDER]
    scenarios = [file for file in files if file.parent.name != SCHEDULE_FOLDER]
    return read_files(scenarios, Scenario), read_files(schedules, Schedule)


def read_collection(folder: Path) -> Collection:
    return _collected(*_read(folder))


def all_puzzles() -> Collection:
    """Those that come with the program, and a teacher's own."""
    return _with_own(own_stamp())


def _read(folder: Path) -> tuple[Shelf[Scenario], Shelf[Schedule], MinedPuzzles]:
    parts = (part for part in sorted(folder.glob("[!.]*")) if part.name != MINED_FOLDER)
    files = [
        file for part in parts for file in yaml_files(part) if file.suffix in (".yaml", ".yml")
    ]
    return *read_shelves(files), MinedPuzzles(folder / MINED_FOLDER)


@cache
def _shipped() -> tuple[Shelf[Scenario], Shelf[Schedule], MinedPuzzles]:
    return _read(shipped("scenarios"))


@lru_cache(maxsize=1)
def _with_own(stamp: Stamp) -> Collection:
    scenarios, schedules, mined = _shipped()
    own_scenarios, own_schedules = read_shelves(own_files(stamp).scenarios)
    return _collected(merged(scenarios, own_scenarios), merged(schedules, own_schedules), mined)


def _collected(
    scenarios: Shelf[Scenario], schedules: Shelf[Schedule], mined: MinedPuzzles
) -> Collection:
    by_game = {each.content.id: each.content for each in schedules.loaded}
    return Collection(Puzzles(scenarios, mined), by_game, schedules.faults)

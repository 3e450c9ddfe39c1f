"""All the puzzles and schedules of a folder."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path

from schafkopf_tutor.learning.class_content import class_content
from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, Entry, MinedPuzzles
from schafkopf_tutor.learning.puzzles.scenario import DEFAULT_GAME, Scenario
from schafkopf_tutor.learning.puzzles.schedule import Schedule
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.shared.content.folders import Sorted, Stamp, own_files, own_stamp, sort_files
from schafkopf_tutor.shared.content.namesakes import Namesakes, find_namesakes
from schafkopf_tutor.store.progress import Progress


class Puzzles(Mapping[str, Scenario]):
    """By id, without those withdrawn. A mined one is read when it is asked for."""

    def __init__(
        self, written: Mapping[str, Scenario], mined: MinedPuzzles, faults: Sequence[Fault]
    ) -> None:
        self._written, self._mined, self._faults = written, mined, faults

    def joined(self, more: Mapping[str, Scenario], faults: Sequence[Fault]) -> "Puzzles":
        return Puzzles({**self._written, **more}, self._mined, (*self._faults, *faults))

    @cached_property
    def published(self) -> Mapping[str, Entry]:
        """Also those withdrawn that a link still opens, since results at them still count."""
        mined = {id: it for id, it in self._mined.entries.items() if id not in self._written}
        return mined | {id: Entry.of(it) for id, it in self._written.items() if not it.is_gone}

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        return {id: it for id, it in self.published.items() if it.withdrawn_on is None}

    @property
    def faults(self) -> tuple[Fault, ...]:
        return (*self._faults, *self._mined.faults)

    def linked(self, id: str) -> Scenario | None:
        """What a link opens."""
        puzzle = self._written.get(id) or self._mined.get(id)
        return None if puzzle is None or puzzle.is_gone else puzzle

    def __getitem__(self, id: str) -> Scenario:
        puzzle = self.linked(id)
        if puzzle is None or puzzle.withdrawn:
            raise KeyError(id)
        return puzzle

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


@dataclass(frozen=True)
class _OfferedOn(Container[str]):
    puzzles: Puzzles
    day: date

    def __contains__(self, id: object) -> bool:
        puzzle = self.puzzles.linked(str(id))
        return puzzle is not None and self.day <= (puzzle.withdrawn_on or date.max)


@dataclass(frozen=True)
class Collection:
    puzzles: Puzzles
    schedules: Mapping[str, Schedule]
    """By game. They have a puzzle for every date."""
    schedule_faults: tuple[Fault, ...] = ()
    own_schedules: Mapping[str, Schedule] = field(default_factory=dict)
    """A teacher's, by game. They hold on the dates that they name."""

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.puzzles.faults + self.schedule_faults

    def daily(self, day: date, game: str = DEFAULT_GAME) -> Scenario | None:
        id = self.daily_id(day, game, _OfferedOn(self.puzzles, day))
        return self.puzzles.linked(id) if id else None

    def daily_id(self, day: date, game: str, available: Container[str]) -> str | None:
        own, usual = self.own_schedules.get(game), self.schedules.get(game)
        if own and day in own.days and (id := own.puzzle_on(day, available)):
            return id
        return usual.puzzle_on(day, available) if usual else None


def read_shelves(files: Sorted) -> tuple[Shelf[Scenario], Shelf[Schedule]]:
    return read_files(files.scenarios, Scenario), read_files(files.schedules, Schedule)


def read_collection(folder: Path) -> Collection:
    parts = (part for part in sorted(folder.glob("[!.]*")) if part.name != MINED_FOLDER)
    files = [
        file for part in parts for file in yaml_files(part) if file.suffix in (".yaml", ".yml")
    ]
    scenarios, schedules = read_shelves(sort_files(files))
    puzzles = Puzzles(scenarios.by_id, MinedPuzzles(folder / MINED_FOLDER), scenarios.faults)
    return Collection(puzzles, schedules.by_id, schedules.faults)


def all_puzzles() -> Collection:
    """Those that come with the program, and a teacher's own."""
    return _with_own(own_stamp())


def puzzles_of(progress: Progress) -> Collection:
    """With those of the classes that this learner teaches or has joined."""
    usual, own = all_puzzles(), class_puzzles(progress)
    return replace(usual, puzzles=usual.puzzles.joined(own, ())) if own else usual


def class_puzzles(progress: Progress, class_id: int | None = None) -> dict[str, Scenario]:
    """By id: those of one of his classes, or of all."""
    return class_content(progress, "puzzle", Scenario, class_id)


@cache
def shipped_puzzles() -> Collection:
    return read_collection(shipped("scenarios"))


def puzzle_namesakes(own: Shelf[Scenario]) -> Namesakes[Scenario]:
    return find_namesakes(own, shipped_puzzles().puzzles.linked)


@lru_cache(maxsize=1)
def _with_own(stamp: Stamp) -> Collection:
    usual = shipped_puzzles()
    scenarios, schedules = read_shelves(own_files(stamp))
    moved = puzzle_namesakes(scenarios).moved
    puzzles = {puzzle.id: puzzle for puzzle in moved.values()} | scenarios.by_id
    new_ids = {id: puzzle.id for id, puzzle in moved.items()}
    plans = {game: plan.renamed(new_ids) for game, plan in usual.schedules.items()}
    plans |= {game: plan for game, plan in schedules.by_id.items() if plan.replaces}
    return Collection(
        usual.puzzles.joined(puzzles, scenarios.faults),
        plans,
        usual.schedule_faults + schedules.faults,
        schedules.by_id,
    )

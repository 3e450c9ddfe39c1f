"""The folder of mined puzzles. An index lists them, so that each is read only when opened."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from schafkopf_tutor.learning.puzzles.difficulty import USUAL_RATING
from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind, Scenario
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import read_files

MINED_FOLDER, INDEX_FILE = "mined", "index.json"
_VERSION = 1
MOST_KEPT = 100
"""Puzzles that stay in memory once they are read; each takes about 30 kB."""


class Entry(NamedTuple):
    """What it takes to choose a puzzle, and to find its file."""

    id: str
    game: GameName
    kind: PuzzleKind
    rating: int
    themes: tuple[str, ...]
    withdrawn_on: date | None = None

    @staticmethod
    def of(puzzle: Scenario) -> "Entry":
        rating = USUAL_RATING[puzzle.difficulty] if puzzle.rating is None else puzzle.rating
        return Entry(
            puzzle.id, puzzle.game, puzzle.kind, rating, puzzle.themes, puzzle.withdrawn_on
        )

    def file(self, folder: Path) -> Path:
        return folder / self.game / self.kind / f"{self.id}.yaml"


def read_index(folder: Path) -> dict[str, Entry]:
    """Empty if there is none that this version can read; ``check`` then says so."""
    try:
        data = json.loads((folder / INDEX_FILE).read_bytes())
        rows = data["puzzles"] if data["version"] == _VERSION else ()
        days = {id: date.fromisoformat(it) for id, it in dict(data.get("withdrawn", {})).items()}
        return {
            id: Entry(id, game, kind, int(rating), tuple(themes), days.get(id))
            for id, game, kind, rating, *themes in rows
        }
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def write_index(folder: Path, entries: Iterable[Entry]) -> None:
    listed = sorted(entries)
    rows = ",\n".join(json.dumps([it.id, it.game, it.kind, it.rating, *it.themes]) for it in listed)
    days = {it.id: str(it.withdrawn_on) for it in listed if it.withdrawn_on}
    withdrawn = f', "withdrawn": {json.dumps(days, indent=0)}' if days else ""
    text = f'{{"version": {_VERSION}, "puzzles": [\n{rows}\n]{withdrawn}}}\n'
    (folder / INDEX_FILE).write_text(text, "utf-8", newline="\n")


class MinedPuzzles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._faults: dict[str, tuple[Fault, ...]] = {}
        self._recent = lru_cache(MOST_KEPT)(self._read)

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        return read_index(self.folder)

    @property
    def faults(self) -> list[Fault]:
        """Of the files read so far."""
        return list(chain(*self._faults.values()))

    def get(self, id: str) -> Scenario | None:
        return self._recent(id) if id in self.entries else None

    def _read(self, id: str) -> Scenario | None:
        shelf = read_files([self.entries[id].file(self.folder)], Scenario)
        if shelf.faults:
            self._faults[id] = shelf.faults
        return next((each.content for each in shelf.loaded), None)

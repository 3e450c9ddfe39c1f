"""A teacher's own folder, whose lessons and scenarios join the shipped ones."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from schafkopf_tutor.shared.content.document import YamlError
from schafkopf_tutor.shared.content.files import read_document, yaml_files

FOLDER_VARIABLE = "SCHAFKOPF_TUTOR_CONTENT"
MAX_OWN_FILES = 2000
SCHEDULE_FOLDER = "daily"
_LESSON_KEYS = {"cells", "summary", "track", "cover", "teaches"}
_SCENARIO_KEYS = {"question", "game", "kind", "themes", "difficulty", "story", "idea"}
_SCHEDULE_KEYS = {"days", "spares"}

Stamp = tuple[tuple[Path, int, int], ...]
"""Files with their time and size: a cache key that changes when one of them is saved."""


class Sorted(NamedTuple):
    lessons: list[Path]
    scenarios: list[Path]
    schedules: list[Path]


def own_folder() -> Path | None:
    folder = os.environ.get(FOLDER_VARIABLE)
    return Path(folder) if folder else None


def own_stamp() -> Stamp:
    folder, found = own_folder(), []
    for file in yaml_files(folder)[:MAX_OWN_FILES] if folder else ():
        # Editors save by deleting and renaming.
        with suppress(OSError):
            facts = file.stat()
            found.append((file, facts.st_mtime_ns, facts.st_size))
    return tuple(found)


def own_files(stamp: Stamp) -> Sorted:
    return sort_files([file for file, *_ in stamp])


def sort_files(files: Sequence[Path]) -> Sorted:
    """By the keys that they hold, so that a folder may be laid out in any way."""
    found = Sorted([], [], [])
    for file in files:
        keys = _keys_of(file)
        shares = [len(keys & it) for it in (_LESSON_KEYS, _SCENARIO_KEYS, _SCHEDULE_KEYS)]
        found[shares.index(max(shares))].append(file)
    return found


def _keys_of(file: Path) -> set[str]:
    try:
        return set(read_document(file).data)
    except YamlError:
        # Every reader reports it in the same words; the guess only chooses the page that does.
        if file.parent.name == SCHEDULE_FOLDER:
            return _SCHEDULE_KEYS
        return _SCENARIO_KEYS if {"scenarios", "puzzles"} & {*file.parts} else _LESSON_KEYS

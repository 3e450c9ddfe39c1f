"""A teacher's own folder, whose lessons and scenarios join the shipped ones."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from schafkopf_tutor.shared.content.document import YamlError
from schafkopf_tutor.shared.content.files import read_document, yaml_files

FOLDER_VARIABLE = "SCHAFKOPF_TUTOR_CONTENT"
MAX_OWN_FILES = 2000
SCHEDULE_FOLDER = "daily"

FileKind = Literal["lesson", "puzzle", "schedule"]
_KEYS: dict[FileKind, set[str]] = {
    "lesson": {"cells", "summary", "track", "cover", "teaches"},
    "puzzle": {"question", "game", "kind", "themes", "difficulty", "story", "idea"},
    "schedule": {"days", "spares"},
}
"""In the order of `Sorted`."""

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
        found[list(_KEYS).index(kind_of(_keys_of(file)))].append(file)
    return found


def kind_of(keys: set[str]) -> FileKind:
    """What a file with these keys at its top is most like."""
    return max(_KEYS, key=lambda kind: len(keys & _KEYS[kind]))


def _keys_of(file: Path) -> set[str]:
    try:
        return set(read_document(file).data)
    except YamlError:
        # Every reader reports it in the same words; the guess only chooses the page that does.
        if file.parent.name == SCHEDULE_FOLDER:
            return _KEYS["schedule"]
        return _KEYS["puzzle" if {"scenarios", "puzzles"} & {*file.parts} else "lesson"]

"""A teacher's own folder, whose lessons and scenarios join the shipped ones."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from schafkopf_tutor.content.files import M, Shelf, read_document, yaml_files
from schafkopf_tutor.content.parsing import YamlError

FOLDER_VARIABLE = "SCHAFKOPF_TUTOR_CONTENT"
MAX_OWN_FILES = 2000
_LESSON_KEYS = {"cells", "summary"}

Stamp = tuple[tuple[Path, int, int], ...]
"""Files with their time and size: a cache key that changes when one of them is saved."""


class Sorted(NamedTuple):
    lessons: list[Path]
    scenarios: list[Path]
    """With the schedules."""


def own_stamp() -> Stamp:
    folder, found = os.environ.get(FOLDER_VARIABLE), []
    for file in yaml_files(Path(folder))[:MAX_OWN_FILES] if folder else ():
        # Editors save by deleting and renaming.
        with suppress(OSError):
            facts = file.stat()
            found.append((file, facts.st_mtime_ns, facts.st_size))
    return tuple(found)


def own_files(stamp: Stamp) -> Sorted:
    return sort_files([file for file, *_ in stamp])


def sort_files(files: Sequence[Path]) -> Sorted:
    """By what they hold, so that a folder may be laid out in any way."""
    found = Sorted([], [])
    for file in files:
        (found.lessons if _is_lesson(file) else found.scenarios).append(file)
    return found


def merged(shipped: Shelf[M], own: Shelf[M]) -> Shelf[M]:
    """An own file replaces a shipped one of the same id, so no later release can displace it."""
    by_id = {each.content.id: each for each in (*shipped.loaded, *own.loaded)}
    return Shelf(tuple(by_id.values()), shipped.faults + own.faults)


def _is_lesson(file: Path) -> bool:
    try:
        return file.parent.name == "lessons" or bool(_LESSON_KEYS & set(read_document(file).data))
    except YamlError:
        # Either reader reports it in the same words.
        return "scenarios" not in file.parts

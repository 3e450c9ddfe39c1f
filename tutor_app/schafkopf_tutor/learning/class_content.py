"""The lessons and puzzles of a learner's classes, each read from the database once."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from schafkopf_tutor.shared.content.files import M, read_text
from schafkopf_tutor.store.class_files import ClassFile, files_of, text_of
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.progress import Progress

_MOST_KEPT = 500


def class_content(
    progress: Progress, kind: str, schema: type[M], class_id: int | None
) -> dict[str, M]:
    """By id, in the order of the file names. Without a `class_id`, of all his classes."""
    found = {}
    for file in files_of(progress):
        if file.kind == kind and class_id in (None, file.class_id):
            with suppress(LookupError):
                if content := _read(progress.database, file, schema):
                    found[file.item] = content
    return found


@lru_cache(_MOST_KEPT)
def _read(database: Database, file: ClassFile, schema: type[M]) -> M | None:
    changes: dict[str, Any] = {"id": file.item}
    if "track" in schema.model_fields:
        changes["track"] = file.track
    shelf = read_text(text_of(database, file), file.name, schema)
    return next((each.content.model_copy(update=changes) for each in shelf.loaded), None)

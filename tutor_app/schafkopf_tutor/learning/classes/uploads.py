"""Adding a lesson or a puzzle to a class, if it passes what ``check`` asks of it."""

import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.course.check import lesson_faults
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.puzzles.check import puzzle_faults
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.shared.content.check import comment_notes, text_faults
from schafkopf_tutor.shared.content.document import YamlError
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import Loaded, Shelf, parse_document, read_text
from schafkopf_tutor.shared.content.folders import kind_of
from schafkopf_tutor.shared.search_pool import POOL
from schafkopf_tutor.store.class_files import MOST_FILE_KILOBYTES, save_file
from schafkopf_tutor.store.classes import Teacher
from schafkopf_tutor.store.names import one_line

MOST_FAULTS = 5
"""Finding one can take a search, so the rest wait for the next upload."""
MOST_SECONDS = 20
"""To check one lesson. They are processor time, so a busy server refuses no more."""
_LONGEST_NAME = 100
_SCHEMAS: dict[str, type[Lesson | Scenario]] = {"lesson": Lesson, "puzzle": Scenario}


class Added(NamedTuple):
    has_replaced: bool
    notes: tuple[Fault, ...]
    """What its author may not expect, but may well have meant."""


class FaultyFileError(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(faults[0].why.key)
        self.faults = faults


def add_to_class(teacher: Teacher, name: str, text: str) -> Added:
    """It takes the place of the class's lesson, or puzzle, with the same id.

    Raises `FaultyFileError`, or `ClassRefusedError` if the class is full or not his.
    """
    name = one_line(name)[:_LONGEST_NAME]
    kind, loaded = checked_file(name, text)
    has_replaced = save_file(teacher, kind, loaded.content.id, name, loaded.document.text)
    return Added(has_replaced, tuple(comment_notes(loaded)))


def checked_file(
    name: str, text: str, clock: Callable[[], float] = time.thread_time
) -> tuple[str, Loaded[Any]]:
    """Its kind and its content. Raises `FaultyFileError`."""
    kind, deadline = _kind(name, text), clock() + MOST_SECONDS

    def checkpoint() -> None:
        if clock() > deadline:
            why = Statement("class.too-slow", seconds=MOST_SECONDS)
            raise FaultyFileError(Fault(Path(name), 1, why))

    with POOL.place():
        shelf: Shelf[Any] = read_text(text, name, _SCHEMAS[kind])
        if faults := tuple(islice(_faults(shelf, checkpoint), MOST_FAULTS)):
            raise FaultyFileError(*faults)
    (loaded,) = shelf.loaded
    return kind, loaded


def _kind(name: str, text: str) -> str:
    file = Path(name)
    if len(text.encode()) > 1000 * MOST_FILE_KILOBYTES:
        why = Statement("content.too-large", limit=MOST_FILE_KILOBYTES)
        raise FaultyFileError(Fault(file, 1, why))
    try:
        kind = kind_of(set(parse_document(text).data))
    except YamlError as error:
        raise FaultyFileError(Fault(file, error.line, error.why)) from None
    if kind not in _SCHEMAS:
        raise FaultyFileError(Fault(file, 1, Statement("class.no-schedules")))
    return kind


def _faults(shelf: Shelf[Any], checkpoint: Callable[[], None]) -> Iterator[Fault]:
    yield from shelf.faults
    for loaded in shelf.loaded:
        yield from text_faults(loaded, folder=None)
        yield from _question_faults(loaded, checkpoint)


def _question_faults(loaded: Loaded[Any], checkpoint: Callable[[], None]) -> Iterator[Fault]:
    if isinstance(loaded.content, Lesson):
        return lesson_faults(loaded, checkpoint)
    return (loaded.fault(why, "question") for why in puzzle_faults(loaded.content))

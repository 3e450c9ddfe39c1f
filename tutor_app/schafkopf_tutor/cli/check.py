"""``check``: are the lessons and puzzles legal, and can they be answered?"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import output
from schafkopf_tutor.learning.course.check import lesson_faults, lesson_flaws
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import lesson_namesakes
from schafkopf_tutor.learning.puzzles.check import Reproof, check_shelves
from schafkopf_tutor.learning.puzzles.collection import puzzle_namesakes, read_shelves
from schafkopf_tutor.learning.puzzles.schedule import Schedule
from schafkopf_tutor.shared.content.check import comment_notes, misnamed_notes, text_faults
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import (
    Loaded,
    Shelf,
    is_shipped,
    read_files,
    shipped,
    yaml_files,
)
from schafkopf_tutor.shared.content.folders import sort_files
from schafkopf_tutor.shared.i18n import CATALOGUE


class _Findings(NamedTuple):
    counts: dict[str, int]
    errors: list[Fault]
    notes: list[Fault]
    """What an author may not expect, but may well have meant."""


def check(
    folder: Path | None, as_json: bool, language: Language = "en", reproof: Reproof | None = None
) -> int:
    """Returns the exit status."""
    found = _findings([folder] if folder else [shipped("lessons"), shipped("scenarios")], reproof)
    for faults in (found.errors, found.notes):
        faults.sort(key=lambda fault: (fault.file, fault.line))
    report = _print_json if as_json else _print_for_people
    report(found, Wording(language, catalogue=CATALOGUE))
    return int(bool(found.errors))


def _findings(folders: list[Path], reproof: Reproof | None) -> _Findings:
    files = sort_files([file for each in folders for file in yaml_files(each)])
    lessons, (scenarios, schedules) = read_files(files.lessons, Lesson), read_shelves(files)
    puzzles = check_shelves(scenarios, schedules, reproof)
    errors = [*lessons.faults, *puzzles.faults]
    errors += (fault for lesson in lessons.loaded for fault in lesson_faults(lesson))
    if reproof:
        errors += (fault for it in lessons.loaded for fault in lesson_flaws(it, *reproof))
    if not any(files):
        why = Statement("content.no-files" if folders[0].exists() else "content.no-folder")
        errors.append(Fault(folders[0], 1, why))
    notes = [*lesson_namesakes(lessons).notes(), *puzzle_namesakes(scenarios).notes()]
    notes += (*_schedule_notes(schedules), *misnamed_notes(folders[0]))
    root = folders[0].parent if folders[0].is_file() else folders[0]
    written: tuple[Loaded[Any], ...] = (*lessons.loaded, *scenarios.loaded)
    for each in written:
        errors += text_faults(each, root)
        notes += comment_notes(each)
    counts = {
        "lessons": len(lessons.loaded),
        "exercises": sum(lesson.content.exercises for lesson in lessons.loaded),
        "puzzles": puzzles.count,
    }
    return _Findings(counts, errors, notes)


def _schedule_notes(schedules: Shelf[Schedule]) -> Iterator[Fault]:
    for each in schedules.loaded:
        if not (each.content.replaces or is_shipped(each.file)):
            first, last = str(min(each.content.days)), str(max(each.content.days))
            yield each.fault(Statement("content.own-days", first=first, last=last), "days")


def _print_json(found: _Findings, words: Wording) -> None:
    def listed(faults: list[Fault]) -> list[dict[str, str | int]]:
        return [{"file": str(f.file), "line": f.line, "message": words.say(f.why)} for f in faults]

    notes = {"notes": listed(found.notes)} if found.notes else {}
    print(json.dumps({**found.counts, "errors": listed(found.errors), **notes}), flush=True)


def _print_for_people(found: _Findings, words: Wording) -> None:
    people = output.PeopleOutput()
    lines = [(it, words("content.note", what=it.why)) for it in found.notes]
    lines += [(it, words.say(it.why)) for it in found.errors]
    for fault, text in lines:
        people.fault(output.Fault(None, str(fault.file), fault.line, "content", text))
    print(words("content.counts", errors=len(found.errors), **found.counts))

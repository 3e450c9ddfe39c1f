"""``check``: are the lessons and puzzles legal, and can they be answered?"""

import json
from pathlib import Path

from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import output
from schafkopf_tutor.content.faults import Fault
from schafkopf_tutor.content.files import read_files, shipped, yaml_files
from schafkopf_tutor.content.folders import sort_files
from schafkopf_tutor.course.check import lesson_faults
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.puzzles.check import Reproof, check_scenarios
from schafkopf_tutor.words import CATALOGUE


def check(
    folder: Path | None, as_json: bool, language: Language = "en", reproof: Reproof | None = None
) -> int:
    """Returns the exit status."""
    folders = [folder] if folder else [shipped("lessons"), shipped("scenarios")]
    files = [file for each in folders for file in yaml_files(each)]
    lesson_files, scenario_files = sort_files(files)
    lessons, puzzles = read_files(lesson_files, Lesson), check_scenarios(scenario_files, reproof)
    faults = [*lessons.faults, *puzzles.faults]
    faults += (fault for lesson in lessons.loaded for fault in lesson_faults(lesson))
    if not files:
        why = Statement("content.no-files" if folders[0].exists() else "content.no-folder")
        faults.append(Fault(folders[0], 1, why))
    counts = {
        "lessons": len(lessons.loaded),
        "exercises": sum(lesson.content.exercises for lesson in lessons.loaded),
        "puzzles": puzzles.count,
    }
    _report(counts, sorted(faults, key=lambda fault: (fault.file, fault.line)), as_json, language)
    return int(bool(faults))


def _report(counts: dict[str, int], faults: list[Fault], as_json: bool, language: Language) -> None:
    words = Wording(language, catalogue=CATALOGUE)
    found = [(str(fault.file), fault.line, words.say(fault.why)) for fault in faults]
    if as_json:
        errors = [{"file": file, "line": line, "message": text} for file, line, text in found]
        print(json.dumps({**counts, "errors": errors}), flush=True)
        return
    people = output.PeopleOutput()
    for file, line, text in found:
        people.fault(output.Fault(None, file, line, "content", text))
    print(words("content.counts", errors=len(found), **counts))

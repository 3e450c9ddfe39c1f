"""``check``: are the lessons and puzzles legal, answerable and present in both languages?"""

import json
from pathlib import Path

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import output
from schafkopf_tutor.content.faults import Fault
from schafkopf_tutor.content.files import read_document, read_files, shipped, yaml_files
from schafkopf_tutor.content.parsing import YamlError
from schafkopf_tutor.course.check import lesson_faults
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.puzzles.check import check_scenarios
from schafkopf_tutor.words import CATALOGUE

_LESSON_KEYS = {"cells", "summary"}


def check(folder: Path | None, as_json: bool) -> int:
    """Returns the exit status."""
    folders = [folder] if folder else [shipped("lessons"), shipped("scenarios")]
    files = [file for each in folders for file in yaml_files(each)]
    lesson_files = [file for file in files if _is_lesson(file)]
    lessons = read_files(lesson_files, Lesson)
    puzzles = check_scenarios([file for file in files if file not in lesson_files])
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
    _report(counts, sorted(faults, key=lambda fault: (fault.file, fault.line)), as_json)
    return int(bool(faults))


def _is_lesson(file: Path) -> bool:
    try:
        return file.parent.name == "lessons" or bool(_LESSON_KEYS & set(read_document(file).data))
    except YamlError:
        # Either reader reports it in the same words.
        return True


def _report(counts: dict[str, int], faults: list[Fault], as_json: bool) -> None:
    words = Wording(catalogue=CATALOGUE)
    found = [(str(fault.file), fault.line, words.say(fault.why)) for fault in faults]
    if as_json:
        errors = [{"file": file, "line": line, "message": text} for file, line, text in found]
        print(json.dumps({**counts, "errors": errors}), flush=True)
        return
    people = output.PeopleOutput()
    for file, line, text in found:
        people.fault(output.Fault(None, file, line, "content", text))
    print(words("content.counts", errors=len(found), **counts))

"""Links to the glossary, and the names under `teaches`."""

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.terms import with_links
from schafkopf_tutor.learning.reference.glossary import explain
from schafkopf_tutor.shared.content.files import read_files
from schafkopf_tutor.shared.i18n import CATALOGUE

LESSON = """\
version: 1
id: mine
title: {en: Mine, de: Meine}
summary: {en: Short, de: Kurz}
teaches: [follow-suit, withhold_sow]
cells:
  - id: first
    title: {en: First, de: Zuerst}
    say: {en: "Count the [runners](term:runners).", de: "Zähl die [Laufenden](term:runners)."}
"""


def read(tmp_path, text):
    file = tmp_path / "mine.yaml"
    file.write_text(text, "utf-8")
    return read_files([file], Lesson)


def test_a_link_carries_the_explanation_in_the_readers_language(tmp_path):
    (loaded,), words = read(tmp_path, LESSON).loaded, Wording("de")
    link = f'[Laufenden](/lookup?term=runners "{explain("runners", words)}")'
    assert with_links(loaded.content.cells[0].say, words) == f"Zähl die {link}."


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Laufenden](term:runners", "Laufenden](term:runers", 9, "Did you mean “runners”"),
        ("s](term:runners", "s](term:xyzzy", 9, "no term “xyzzy”. Open the term"),
        ("en: First", 'en: "[First](term:runners)"', 8, "only in “say” and “then”"),
        ("withhold_sow", "withhold-sow", 5, "Did you mean “withhold_sow”"),
        ("follow-suit", "follow-suite", 5, "Did you mean “follow-suit”"),
    ],
)
def test_a_fault_names_line_and_cause(tmp_path, old, new, line, cause):
    (fault,) = read(tmp_path, LESSON.replace(old, new)).faults
    assert fault.line == line
    assert cause in Wording("en", catalogue=CATALOGUE).say(fault.why)

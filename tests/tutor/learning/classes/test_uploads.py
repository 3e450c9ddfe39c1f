"""A teacher's own files: checked, and seen by his class alone."""

from importlib.resources import files
from itertools import count
from random import Random

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.uploads import (
    MOST_FAULTS,
    FaultyFileError,
    add_to_class,
    checked_file,
)
from schafkopf_tutor.learning.course.library import class_lessons, library, library_of
from schafkopf_tutor.learning.course.reviews import current_review, saved_review
from schafkopf_tutor.learning.course.skills import bring_forward
from schafkopf_tutor.learning.course.status import tracks
from schafkopf_tutor.learning.puzzles.collection import all_puzzles, puzzles_of
from schafkopf_tutor.shared.content.markdown import for_the_page
from schafkopf_tutor.store import class_files
from schafkopf_tutor.store.class_files import files_of, remove_file
from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.homework import homework_of, set_items
from schafkopf_tutor.store.visitors import Browser
from tests.support.classes import LESSON, PUZZLE


def test_files_stand_in_the_track_of_the_class_and_nowhere_else(
    database, group, teacher, join, now
):
    add_to_class(teacher, "01.yaml", LESSON + "track: schafkopf\n")
    add_to_class(teacher, "p.yaml", PUZZLE)
    anna, stranger = join("Anna"), Browser(database, "stranger").progress(now)
    lesson, puzzle = (f"class-{group.id}-{id}" for id in ("first-evening", "partner-wanted"))
    assert [it.lesson.id for it in tracks(anna)["Evening class · Frau Huber"]] == [lesson]
    assert puzzles_of(anna).puzzles[puzzle].id == puzzle
    Classes(anna).leave(group.id)
    for other in (anna, stranger):
        assert library_of(other) is library()
        assert puzzles_of(other) is all_puzzles()


def test_a_file_with_a_shipped_id_or_that_of_another_class_replaces_neither(progress, teacher, now):
    other = Teacher(progress, Classes(progress).create("Other", "Frau Huber", now).id)
    for each in (teacher, other):
        add_to_class(each, "w.yaml", LESSON.replace("first-evening", "wenz") + "replaces: true")
    lessons = library_of(progress).lessons
    assert (lessons["wenz"], len(lessons)) == (library().lessons["wenz"], len(library()[0]) + 2)


def test_the_same_id_replaces_a_file_and_removing_it_drops_its_homework(progress, teacher, now):
    assert not add_to_class(teacher, "01.yaml", LESSON).has_replaced
    set_items(teacher, "lesson", list(class_lessons(progress)), now.date(), "")
    assert add_to_class(teacher, "1b.yaml", LESSON.replace("First", "Second")).has_replaced
    assert [it.title.en for it in class_lessons(progress).values()] == ["Second evening"]
    assert len(homework_of(progress, teacher.class_id)) == 1
    remove_file(teacher, *files_of(progress))
    assert (class_lessons(progress), homework_of(progress, teacher.class_id)) == ({}, [])


def test_the_drills_of_a_class_come_up_for_review(teacher, join, now):
    add_to_class(teacher, "01.yaml", LESSON)
    anna = join("Anna")
    (lesson,) = class_lessons(anna).values()
    bring_forward(anna, lesson, now, now.date())
    assert current_review(anna, now.date(), Random(1)).lesson is lesson
    Classes(anna).leave(teacher.class_id)
    assert saved_review(anna) is None


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        (LESSON.replace("EK SU", "EK XX"), 12, "content.unknown-card"),
        (LESSON.replace("EK SU", "EK E8"), 13, "content.trap-is-harmless"),
        (LESSON.replace("  - id: hello", "\t- id: hello"), 7, "content.tab"),
        (LESSON.replace("Nothing", "![a](http://b.example/c)"), 8, "content.needs-quotes"),
        (LESSON.replace("beats", "![a](http://b.example/c)"), 8, "content.picture-in-upload"),
        (LESSON.replace("beats", "![a](table.png)"), 8, "content.picture-in-upload"),
        (PUZZLE.replace("kind: rule", "kind: open"), 5, "scenario.other-kind"),
        ("version: 1\nid: schafkopf\ndays: {}", 1, "class.no-schedules"),
        (LESSON + "#" * 100_000, 1, "content.too-large"),
        ("", 1, "content.empty"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_faulty_file_is_refused_with_its_line_and_loses_nothing(
    progress, teacher, text, line, why
):
    add_to_class(teacher, "good.yaml", LESSON)
    with pytest.raises(FaultyFileError) as refusal:
        add_to_class(teacher, "bad.yaml", text)
    fault = refusal.value.faults[0]
    assert (fault.file.name, fault.line, fault.why.key) == ("bad.yaml", line, why)
    assert [it.name for it in files_of(progress)] == ["good.yaml"]


def test_checking_stops_after_a_few_faults(teacher):
    with pytest.raises(FaultyFileError) as refusal:
        add_to_class(teacher, "a.yaml", LESSON.replace("beats", "![a](b.png) " * 20))
    assert len(refusal.value.faults) == MOST_FAULTS


def test_a_picture_that_the_check_cannot_see_is_not_drawn_either(progress, teacher):
    add_to_class(teacher, "a.yaml", LESSON.replace("beats", "![a [b]](http://c.example/d)"))
    (lesson,) = class_lessons(progress).values()
    assert "![" not in for_the_page(lesson.cells[0].say.worded(Wording()), lesson.file)


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 1), ("MOST_CLASS_KILOBYTES", 0.4)])
def test_a_full_class_takes_only_a_replacement(progress, teacher, monkeypatch, limit, most):
    monkeypatch.setattr(class_files, limit, most)
    add_to_class(teacher, "01.yaml", LESSON)
    with pytest.raises(ClassRefusedError, match="too-many-files"):
        add_to_class(teacher, "p.yaml", PUZZLE)
    add_to_class(teacher, "02.yaml", LESSON)
    assert [it.name for it in files_of(progress)] == ["02.yaml"]


def test_a_pupil_cannot_add_a_file(teacher, join):
    with pytest.raises(ClassRefusedError, match="not-yours"):
        add_to_class(Teacher(join("Anna"), teacher.class_id), "01.yaml", LESSON)


def test_the_examples_that_the_page_offers_are_taken(teacher):
    examples = list((files("schafkopf_tutor.ui") / "classes" / "examples").iterdir())
    added = [add_to_class(teacher, it.name, it.read_text("utf-8")) for it in examples]
    assert added == [(False, ())] * 4


def test_a_check_ends_when_its_time_is_up_even_within_one_drill():
    traps = ", ".join(["unter-is-a-plain-card"] * 1000)
    endless = LESSON.replace("drill: points", f"drill: trick-winner\n    exposes: [{traps}]")
    assert checked_file("a.yaml", LESSON, clock=count().__next__)
    with pytest.raises(FaultyFileError, match="too-slow"):
        checked_file("a.yaml", endless, clock=count().__next__)

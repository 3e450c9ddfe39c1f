"""An own file with the id of a shipped one."""

import shutil
from datetime import date, timedelta

import pytest

from schafkopf_tutor.learning.course.library import all_lessons, library
from schafkopf_tutor.learning.course.routes import journey, routes
from schafkopf_tutor.learning.course.status import pass_cell, standing, standings
from schafkopf_tutor.learning.puzzles.collection import all_puzzles, shipped_puzzles
from schafkopf_tutor.learning.puzzles.links import follow
from schafkopf_tutor.shared.content.files import shipped
from schafkopf_tutor.ui.learn.links import lesson_named

MONDAY = date(2027, 3, 1)


def ids():
    return [lesson.id for lesson in all_lessons()]


def test_both_lessons_are_offered_and_check_says_so(own_lesson, checked):
    before = ids()
    own_lesson(id="wenz")
    assert ids() == [*("shipped-wenz" if id == "wenz" else id for id in before), "wenz"]
    assert library().lessons["wenz"].title.en == "Tuesday"
    report = checked()
    (note,) = report["notes"]
    assert (report["errors"], note["line"], "“shipped-wenz”" in note["message"]) == ([], 2, True)


def test_the_apps_own_ways_lead_to_the_shipped_lesson(own_lesson, progress):
    route = next(route for route in routes() if "trump-order" in route.lessons)
    titles = [step.lesson.title for step in journey(progress, route).steps]
    own_lesson(id="trump-order")
    assert [step.lesson.title for step in journey(progress, route).steps] == titles
    assert lesson_named("trump-order").id == "shipped-trump-order"


def test_progress_that_a_class_stored_under_the_id_stays_with_the_teachers_lesson(
    own_lesson, progress
):
    progress.set_bookmark("lesson/wenz", {"version": 1, "passed": ["one"], "skipped": False})
    own_lesson(id="wenz")
    states = standings(progress)
    assert (states["wenz"].is_finished, states["shipped-wenz"].done) == (True, 0)


def test_progress_in_the_shipped_lesson_follows_it_there_and_back(own_lesson, progress):
    lesson = library().lessons["wenz"]
    pass_cell(progress, lesson, lesson.cells[0])
    file = own_lesson(id="wenz")
    moved = library().lessons["shipped-wenz"]
    assert (standing(progress, moved).done, standings(progress)["wenz"].done) == (1, 0)
    pass_cell(progress, moved, moved.cells[1])
    file.unlink()
    assert standings(progress)["wenz"].current == lesson.cells[2]


def test_a_lesson_replaces_the_shipped_one_when_it_says_so(own_lesson, checked):
    before = ids()
    own_lesson(id="wenz", more="replaces: true\n")
    assert (ids(), lesson_named("wenz").title.en) == (before, "Tuesday")
    assert "notes" not in checked()
    own_lesson(id="wens", more="replaces: true\n")
    assert "replaces nothing" in checked()["notes"][0]["message"]


def test_an_unchanged_copy_is_offered_once(folder, checked):
    before = ids()
    shutil.copy(shipped("lessons") / "09-wenz.yaml", folder)
    assert (ids(), "notes" in checked()) == (before, False)


@pytest.mark.parametrize("is_mined", [False, True])
def test_both_puzzles_are_offered_and_the_day_keeps_its_own(folder, own_puzzle, checked, is_mined):
    usual = shipped_puzzles()
    day, id = next(
        (day, id)
        for day, id in usual.schedules["schafkopf"].days.items()
        if ("mined" in usual.puzzles[id].file.parts) == is_mined
    )
    (folder / "a.yaml").write_text(own_puzzle(id), "utf-8")
    collection = all_puzzles()
    assert set(collection.puzzles) == {*usual.puzzles, f"shipped-{id}"}
    assert follow({"p": id}, collection, day).puzzle.title.de == "Meins"
    assert collection.daily(day).question == usual.daily(day).question
    assert f"shipped-{id}" in checked()["notes"][0]["message"]
    (folder / "a.yaml").write_text(own_puzzle(id) + "replaces: true\n", "utf-8")
    assert all_puzzles().daily(day).title.de == "Meins"


def test_an_own_schedule_holds_on_its_dates_alone(folder, own_puzzle, checked):
    days = [MONDAY + timedelta(number) for number in range(-1, 8)]
    usual = [shipped_puzzles().daily(day).id for day in days]
    week = [*usual[1:3], "mine", *usual[4:8]]
    lines = "".join(f"  {day}: {id}\n" for day, id in zip(days[1:], week, strict=False))
    text = f"version: 1\nid: schafkopf\ndays:\n{lines}"
    (folder / "week.yaml").write_text(text, "utf-8")
    (folder / "mine.yaml").write_text(own_puzzle("mine"), "utf-8")
    assert [all_puzzles().daily(day).id for day in days] == [usual[0], *week, usual[-1]]
    report = checked()
    assert (report["errors"], "2027-03-07" in report["notes"][0]["message"]) == ([], True)
    (folder / "week.yaml").write_text(text + "replaces: true\n", "utf-8")
    assert all_puzzles().daily(days[-1]).id == week[0]

import zlib
from datetime import date, timedelta

import pytest

from schafkopf_tutor.puzzles.collection import all_puzzles, read_collection
from schafkopf_tutor.puzzles.links import follow
from schafkopf_tutor.puzzles.schedule import DIFFICULTY_BY_WEEKDAY, Schedule

START, CHRISTMAS = date(2026, 11, 30), date(2026, 12, 25)


def days(first, count):
    return [first + timedelta(days=number) for number in range(count)]


def ids(collection, dates):
    return [collection.daily(day).id for day in dates]


def schedule(weeks):
    named = {str(day): f"p{number}" for number, day in enumerate(days(START, 7 * weeks))}
    return Schedule.model_validate({"version": "1", "id": "schafkopf", "days": named})


def test_published_days_never_change():
    published = list(all_puzzles().schedules["schafkopf"].days.items())[:56]
    assert published[0][0] == START
    assert zlib.crc32(" ".join(id for _, id in published).encode()) == 2325973396


@pytest.mark.parametrize("first", [date.min, date(2025, 1, 1), START, date(2028, 1, 1)])
def test_every_weekday_has_its_difficulty_even_outside_the_schedule(first):
    for day in (*days(first, 366), date.max):
        assert all_puzzles().daily(day).difficulty == DIFFICULTY_BY_WEEKDAY[day.weekday()]


@pytest.mark.parametrize("first", [date(2024, 2, 1), date(2026, 11, 1), date(2028, 2, 1)])
def test_no_repeat_within_eight_weeks_across_leap_days_and_the_start(first):
    assert len(set(ids(all_puzzles(), days(first, 56)))) == 56


def test_it_cycles_on_both_sides():
    plan = schedule(weeks=8)
    known = set(plan.days.values())
    assert plan.puzzle_on(START + timedelta(days=56), known) == "p0"
    assert plan.puzzle_on(START - timedelta(days=1), known) == "p55"


def test_appending_changes_no_earlier_day_and_no_stand_in():
    short, long = schedule(weeks=8), schedule(weeks=11)
    known = set(long.days.values()) - {"p3", "p31"}
    for day in days(START - timedelta(days=200), 256):
        assert short.puzzle_on(day, known) == long.puzzle_on(day, known)
    assert long.puzzle_on(START + timedelta(days=56), known) == "p56"


def test_a_new_puzzle_changes_no_day(folder):
    text = folder.file("encore").read_text("utf-8").replace("id: encore", "id: aaa")
    (folder.path / "aaa.yaml").write_text(text, "utf-8")
    grown, year = read_collection(folder.path), days(date(2026, 6, 1), 365)
    assert "aaa" in grown.puzzles
    assert ids(grown, year) == ids(all_puzzles(), year)


@pytest.mark.parametrize("damage", ["withdrawn: true\ngame:", "game: [\ngame:"])
def test_a_withdrawn_or_broken_puzzle_is_replaced_for_its_day_alone(folder, damage):
    before = all_puzzles()
    folder.edit(before.daily(CHRISTMAS).id, "game:", damage)
    after = read_collection(folder.path)
    changed = [day for day in days(START, 56) if after.daily(day).id != before.daily(day).id]
    assert changed == [CHRISTMAS]
    assert after.daily(CHRISTMAS).difficulty == before.daily(CHRISTMAS).difficulty


def test_the_last_puzzle_left_stands_in_for_all():
    assert schedule(weeks=1).puzzle_on(START, {"p4"}) == "p4"
    assert schedule(weeks=1).puzzle_on(START, set()) is None


@pytest.mark.parametrize(
    ("query", "puzzle", "day", "trouble"),
    [
        ({}, None, CHRISTMAS, None),
        ({"p": "encore"}, "encore", None, None),
        ({"p": " Encore)."}, "encore", None, None),
        ({"p": "sepp-closes-his-purse"}, None, CHRISTMAS, None),
        ({"p": "../../<b>" * 999}, None, CHRISTMAS, "no-such-puzzle"),
        ({"p": ""}, None, CHRISTMAS, "no-such-puzzle"),
        ({"day": "2026-12-24"}, None, date(2026, 12, 24), None),
        ({"day": "0001-01-01"}, None, date.min, None),
        ({"day": "2026-02-29"}, None, CHRISTMAS, "no-such-puzzle"),
        ({"day": "2026-12-26"}, None, CHRISTMAS, "not-yet"),
    ],
)
def test_links(query, puzzle, day, trouble):
    collection = all_puzzles()
    expected = collection.puzzles[puzzle] if puzzle else collection.daily(day)
    assert follow(query, collection, CHRISTMAS) == (expected, day, trouble)

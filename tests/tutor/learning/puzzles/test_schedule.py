import zlib
from datetime import date, timedelta

import pytest

from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.difficulty import difficulty_of
from schafkopf_tutor.learning.puzzles.links import follow
from schafkopf_tutor.learning.puzzles.schedule import DIFFICULTY_BY_WEEKDAY, Schedule
from schafkopf_tutor.learning.puzzles.weeks import extend

START, CHRISTMAS = date(2026, 11, 23), date(2026, 12, 25)
each_game = pytest.mark.parametrize("game", ["schafkopf", "sheepshead"])


def days(first, count):
    return [first + timedelta(days=number) for number in range(count)]


def ids(collection, dates):
    return [collection.daily(day).id for day in dates]


def listed(game, dates):
    """From the index alone, which spares reading every file."""
    collection = all_puzzles()
    entries = collection.puzzles.entries
    return [entries[collection.schedules[game].puzzle_on(day, entries)] for day in dates]


def schedule(weeks, **more):
    named = {str(day): f"p{number}" for number, day in enumerate(days(START, 7 * weeks))}
    return Schedule.model_validate({"version": "1", "id": "schafkopf", "days": named, **more})


@pytest.mark.parametrize(
    ("game", "weeks", "checksum"), [("schafkopf", 63, 2581027907), ("sheepshead", 54, 246457133)]
)
def test_published_days_and_spares_never_change(game, weeks, checksum):
    plan = all_puzzles().schedules[game]
    published = list(plan.days.items())[: 7 * weeks]
    assert published[0][0] == START
    assert zlib.crc32(f"{[id for _, id in published]} {plan.spares}".encode()) == checksum


@each_game
def test_every_weekday_has_its_difficulty_even_outside_the_schedule(game):
    dates = [*days(date.min, 7), *days(date(2026, 1, 1), 1200), date.max]
    levels = [difficulty_of(entry.rating) for entry in listed(game, dates)]
    assert levels == [DIFFICULTY_BY_WEEKDAY[day.weekday()] for day in dates]
    assert (DIFFICULTY_BY_WEEKDAY[0], DIFFICULTY_BY_WEEKDAY[6]) == ("easy", "hard")


@each_game
def test_no_repeat_within_a_year_across_the_start_leap_days_and_the_cycle(game):
    last = {}
    for number, entry in enumerate(listed(game, days(date(2024, 1, 1), 9 * 365))):
        assert number - last.get(entry.id, -365) >= 365
        last[entry.id] = number


def test_it_cycles_on_both_sides():
    plan = schedule(weeks=8)
    known = set(plan.days.values())
    assert plan.puzzle_on(START + timedelta(days=56), known) == "p0"
    assert plan.puzzle_on(START - timedelta(days=1), known) == "p55"


def test_a_repeat_across_the_cycle_is_found():
    named = {str(day): f"p{number % 370}" for number, day in enumerate(days(START, 371))}
    assert list(schedule(0, days=named).repeats()) == [START + timedelta(days=370)]


@pytest.mark.parametrize("spares", [{}, {"medium": ["s1", "s2"]}])
def test_appending_changes_no_earlier_day_and_no_stand_in(spares):
    short, long = schedule(53, spares=spares), schedule(60, spares=spares)
    known = {*long.days.values(), "s1", "s2"} - {"p3", "p31"}
    for day in days(START - timedelta(days=400), 771):
        assert short.puzzle_on(day, known) == long.puzzle_on(day, known)
    assert long.puzzle_on(START + timedelta(days=371), known) == "p371"


def test_extending_keeps_the_text_and_takes_only_unused_puzzles(folder):
    file, before = folder.file("schafkopf"), folder.read().schedules["schafkopf"]
    text = file.read_text("utf-8")
    entries = [it for it in all_puzzles().puzzles.entries.values() if it.id[0] != "p"]
    added = extend(file, before, entries, START, weeks=99)
    after = folder.read().schedules["schafkopf"]
    assert file.read_text("utf-8").startswith(text)
    assert len(set(after.days.values()) - {"the-second-row"}) == 7 * (1 + added) > 7


def test_a_new_puzzle_changes_no_day(folder):
    before, year = folder.read(), days(date(2026, 6, 1), 365)
    text = folder.file("encore").read_text("utf-8").replace("id: encore", "id: aaa")
    (folder.path / "aaa.yaml").write_text(text, "utf-8")
    assert "aaa" in folder.read().puzzles
    assert ids(folder.read(), year) == ids(before, year)


@pytest.mark.parametrize("damage", ["withdrawn: true\ngame:", "game: [\ngame:"])
def test_a_withdrawn_or_broken_puzzle_is_replaced_for_its_day_alone(folder, damage):
    week = days(date(2026, 12, 21), 7)
    expected = ids(folder.read(), week)
    folder.edit(expected[4], "game:", damage)
    expected[4] = "the-second-row"
    assert ids(folder.read(), week) == expected


def test_a_puzzle_withdrawn_on_a_date_keeps_its_link_and_its_days_up_to_then(folder):
    week = days(date(2026, 12, 21), 7)
    expected = ids(folder.read(), week)
    for id in expected[3:5]:
        folder.edit(id, "game:", "withdrawn: true\nwithdrawn_on: 2026-12-24\ngame:")
    folder.edit("schafkopf", "days:", f"successors:\n  {expected[4]}: small-comfort\ndays:")
    collection, gone = folder.read(), expected[4]
    expected[4] = "small-comfort"
    assert ids(collection, week) == expected
    assert gone not in collection.puzzles and gone in collection.puzzles.published
    opened = follow({"p": gone}, collection, CHRISTMAS)
    assert (opened.puzzle.id, opened.day, opened.trouble) == (gone, None, None)


def test_the_last_puzzle_left_stands_in_for_all():
    assert schedule(weeks=1).puzzle_on(START, {"p4"}) == "p4"
    assert schedule(weeks=1).puzzle_on(START, set()) is None


@pytest.mark.parametrize(
    ("query", "puzzle", "day", "run", "trouble"),
    [
        ({}, "sepp-closes-his-purse", CHRISTMAS, None, None),
        ({"p": "promotion"}, "promotion", None, None, None),
        ({"p": " Encore)."}, "encore", None, None, None),
        ({"p": "sepp-closes-his-purse"}, "sepp-closes-his-purse", CHRISTMAS, None, None),
        ({"p": "../../<b>" * 999}, "sepp-closes-his-purse", CHRISTMAS, None, "no-such-puzzle"),
        ({"p": ""}, "sepp-closes-his-purse", CHRISTMAS, None, "no-such-puzzle"),
        ({"day": "2026-12-24"}, "encore", date(2026, 12, 24), None, None),
        ({"day": "0001-01-01"}, "heavy-company", date.min, None, None),
        ({"day": "2026-02-29"}, "sepp-closes-his-purse", CHRISTMAS, None, "no-such-puzzle"),
        ({"day": "2026-12-26"}, "sepp-closes-his-purse", CHRISTMAS, None, "not-yet"),
        ({"game": "skat"}, "sepp-closes-his-purse", CHRISTMAS, None, None),
        ({"train": "ducking"}, None, None, "ducking", None),
        ({"train": "matched", "p": "encore"}, "encore", None, "matched", None),
        ({"train": "<b>"}, "sepp-closes-his-purse", CHRISTMAS, None, "no-such-puzzle"),
    ],
)
def test_links(folder, query, puzzle, day, run, trouble):
    collection = folder.read()
    expected = ("schafkopf", collection.puzzles.get(puzzle), day, run, trouble)
    assert follow(query, collection, CHRISTMAS) == expected


def test_a_link_decides_the_game():
    collection = all_puzzles()
    daily = collection.daily(CHRISTMAS, "sheepshead")
    for query in ({"game": "Sheepshead"}, {"p": daily.id}):
        assert follow(query, collection, CHRISTMAS)[:3] == ("sheepshead", daily, CHRISTMAS)

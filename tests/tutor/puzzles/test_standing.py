from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from schafkopf_tutor.progress.progress import Attempt, Progress
from schafkopf_tutor.puzzles.collection import all_puzzles
from schafkopf_tutor.puzzles.standing import SOURCE, Standing, todays_puzzle
from schafkopf_tutor.ui import visit

TODAY = date(2026, 12, 25)


def attempt(day, on=None, correct=True, item="encore", hints=0):
    """At the daily of `day`; with None, at a puzzle from the list."""
    return Attempt(
        source=SOURCE,
        item=item,
        cell=str(day or ""),
        answer="",
        correct=correct,
        hints=hints,
        at=datetime(2026, 1, 1, tzinfo=UTC),
        day=on or day or TODAY,
    )


def ago(days):
    return TODAY - timedelta(days=days)


@pytest.fixture
def local_day(monkeypatch):
    """The date that the app gives a learner in `zone` at a moment in UTC."""

    def day(moment, zone):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromisoformat(f"{moment}Z")

        monkeypatch.setattr(visit, "datetime", Clock)
        return visit.Visit(None, None, None, None, "en", ZoneInfo(zone)).today()

    return day


@pytest.mark.parametrize(
    ("solved", "streak", "best"),
    [
        ((), 0, 0),
        ((0,), 1, 1),
        ((0, 0, 1, 2), 3, 3),
        ((1, 2), 2, 2),
        ((2, 3), 0, 2),
        ((0, 2, 3, 4), 1, 3),
    ],
)
def test_streak(solved, streak, best):
    standing = Standing(attempt(ago(days)) for days in solved)
    assert (standing.streak(TODAY), standing.best_streak) == (streak, best)


def test_hints_and_more_tries_count():
    assert Standing([attempt(TODAY, correct=False), attempt(TODAY, hints=3)]).streak(TODAY) == 1


def test_wrong_late_and_other_puzzles_do_not_count():
    standing = Standing([attempt(TODAY, correct=False), attempt(ago(1), on=TODAY), attempt(None)])
    assert standing.streak(TODAY) == 0
    assert (standing.day_state(TODAY), standing.day_state(ago(1))) == ("open", "late")


def test_a_leap_day_is_a_day_like_any_other():
    eve, leap, march = date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)
    assert Standing(map(attempt, (eve, leap, march))).streak(march) == 3
    assert Standing(map(attempt, (eve, march))).streak(march) == 1


def test_the_puzzle_changes_at_the_learners_midnight(local_day):
    before = local_day("2026-12-24T22:59:59", "Europe/Berlin")
    after = local_day("2026-12-24T23:00:00", "Europe/Berlin")
    assert (before, after) == (ago(1), TODAY)
    assert all_puzzles().daily(before) != all_puzzles().daily(after)
    assert Standing([attempt(before, on=after)]).day_state(before) == "late"


def test_each_time_zone_has_its_own_today(local_day):
    zones = ("Pacific/Pago_Pago", "America/Chicago", "Europe/Berlin", "Pacific/Kiritimati")
    assert [local_day("2026-12-25T10:30:00", zone).day for zone in zones] == [24, 25, 25, 26]


@pytest.mark.parametrize(
    "moments",
    [
        # The last second of one day, then of the next: 23 hours on in spring, 25 in autumn.
        ("2027-03-27T22:59:59", "2027-03-28T21:59:59", "2027-03-28T22:00:00"),
        ("2026-10-24T21:59:59", "2026-10-25T22:59:59", "2026-10-25T23:00:00"),
    ],
)
def test_a_clock_change_neither_skips_nor_repeats_a_day(local_day, moments):
    days = [local_day(moment, "Europe/Berlin") for moment in moments]
    assert Standing(map(attempt, days)).streak(days[-1]) == 3


def test_flying_west_keeps_the_streak():
    assert Standing(map(attempt, (ago(2), ago(1), TODAY))).streak(ago(1)) == 2


def test_next_puzzle_goes_through_all_and_then_ends():
    collection, attempts = all_puzzles(), []
    puzzle, levels = collection.puzzles["with-a-bang"], []
    while puzzle:
        attempts.append(attempt(None, item=puzzle.id))
        levels.append(puzzle.difficulty)
        puzzle = Standing(attempts).next_puzzle(collection, puzzle)
    assert sorted(each.item for each in attempts) == sorted(collection.puzzles)
    assert levels == sorted(levels, key=["easy", "medium", "hard"].index)


def test_a_later_slip_does_not_unsolve_a_puzzle():
    puzzle, slip = all_puzzles().puzzles["encore"], attempt(None, correct=False)
    assert Standing([slip]).state(puzzle) == "tried"
    assert Standing([attempt(None), slip]).state(puzzle) == "solved"


def test_todays_puzzle_for_the_home_page(database, learner):
    progress, daily = Progress(database, learner), all_puzzles().daily(TODAY)
    progress.add_attempt(attempt(ago(1)))
    assert todays_puzzle(progress, TODAY) == (daily, False, 1)
    progress.add_attempt(attempt(TODAY, item=daily.id))
    assert todays_puzzle(progress, TODAY) == (daily, True, 2)

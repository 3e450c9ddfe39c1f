from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from schafkopf_tutor.learning.exercises.work import Work
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.difficulty import FIRST_RATING, learners_ratings
from schafkopf_tutor.learning.puzzles.results import (
    RESULT,
    SOURCE,
    Standing,
    choose_game,
    shown_move,
    todays_puzzle,
)
from schafkopf_tutor.learning.puzzles.runs import (
    MATCHED,
    in_run,
    next_in_run,
    start_over,
    started_over,
)
from schafkopf_tutor.learning.puzzles.share_text import signs
from schafkopf_tutor.store.progress import Attempt, Progress
from schafkopf_tutor.ui import visit

TODAY = date(2026, 12, 25)


def attempt(day, on=None, correct=True, item="encore", hints=0, source=RESULT):
    """At the daily of `day`; with None, at a puzzle from the list."""
    return Attempt(
        source=source,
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


def test_a_right_first_move_is_not_yet_a_solved_day():
    standing = Standing([attempt(TODAY, source=SOURCE)])
    assert (standing.streak(TODAY), standing.state(all_puzzles().puzzles["encore"])) == (0, "tried")


def test_only_the_first_meeting_is_rated_and_only_in_its_game():
    entries, slip = all_puzzles().puzzles.entries, attempt(None, correct=False, source=SOURCE)

    def rating(*attempts, game="schafkopf"):
        return Standing(attempts).rating(entries, game)

    assert rating(slip, attempt(None)) == rating(attempt(None, hints=1)) == rating(slip) < rating()
    assert rating(attempt(None), slip) == rating(attempt(None)) > rating() == FIRST_RATING
    assert rating(slip, game="sheepshead") == FIRST_RATING


def test_the_rating_finds_the_level_up_to_which_he_solves():
    results = []
    for _ in range(60):
        offered = learners_ratings(results)[-1]
        results.append((offered, offered < 1400))
    assert abs(learners_ratings(results)[-1] - 1400) < 40


def test_a_run_offers_each_puzzle_of_its_theme_once_until_it_is_started_over(database, learner):
    collection, progress, attempts = all_puzzles(), Progress(database, learner), []
    run, now = ("schafkopf", "choosing-the-game"), datetime(2026, 12, 25, tzinfo=UTC)

    def go_through():
        met, since = [], started_over(progress, *run)
        while puzzle := next_in_run(collection, Standing(attempts), *run, TODAY, since=since):
            attempts.append(replace(attempt(None, item=puzzle.id, correct=bool(met)), at=now))
            met.append(puzzle.id)
        return met

    ids, first = sorted(entry.id for entry in in_run(collection, *run)), go_through()
    assert (sorted(first), go_through()) == (ids, [])
    assert next_in_run(collection, Standing(attempts), *run, ago(-1)).id == first[0]
    now += timedelta(minutes=5)
    start_over(progress, *run, now)
    assert (sorted(go_through()), go_through()) == (ids, [])


def test_a_matched_run_rises_with_the_learner():
    collection, attempts, ratings = all_puzzles(), [], []
    for _ in range(20):
        puzzle = next_in_run(collection, Standing(attempts), "sheepshead", MATCHED, TODAY)
        attempts.append(attempt(None, item=puzzle.id))
        ratings.append(puzzle.rating)
    assert ratings[0] < 1050 < 1400 < ratings[-1]


def test_a_failed_puzzle_comes_back_on_later_days_until_it_is_solved_cleanly():
    def is_back(*attempts, today=TODAY):
        found = next_in_run(all_puzzles(), Standing(attempts), "schafkopf", MATCHED, today)
        return found.id == "encore"

    failed = attempt(None, ago(2), correct=False, source=SOURCE), attempt(None, ago(2))
    assert not is_back(*failed, today=ago(2))
    assert is_back(*failed)
    assert is_back(*failed, attempt(None, ago(1), hints=1))
    assert not is_back(*failed, attempt(None, ago(1)))


def test_the_shared_result_tells_the_first_go():
    def move(correct, hints=0):
        return attempt(TODAY, correct=correct, hints=hints, source=SOURCE)

    first_go = [move(False), move(False, 1), move(True, 2), move(True), attempt(TODAY)]
    assert signs([*first_go, move(True), attempt(TODAY)]) == "🟥💡🟥💡🟩🟩"
    assert signs([move(False), attempt(TODAY, correct=False)]) == "🟥👀"

    def shown(hints):
        return shown_move(Work(question=0, hints=hints), "encore", "", datetime.now(UTC))

    given_up = attempt(TODAY, correct=False)
    assert signs([shown(2), given_up]) == "💡💡👀"
    assert signs([move(False, 1), shown(2), move(True, 1), given_up]) == "💡🟥💡👀💡🟩"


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
    choose_game(progress, "sheepshead")
    assert todays_puzzle(progress, TODAY) == (all_puzzles().daily(TODAY, "sheepshead"), True, 2)

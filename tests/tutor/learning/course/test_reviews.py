from datetime import date, datetime, time, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.course import bring_forward, lesson_for_rule
from schafkopf_tutor.learning.course.reviews import (
    ROUNDS,
    count_answer,
    current_review,
    go_on,
    is_unchanged,
)
from schafkopf_tutor.learning.course.skills import due_skills, scheduled_skills
from schafkopf_tutor.store.progress import Attempt


@pytest.fixture
def lesson(lessons):
    return lessons["following-suit"]


@pytest.fixture
def answer(progress, lesson):
    def add(at, correct=True, **more):
        place = {"source": "lesson", "item": lesson.id, "cell": lesson.drills[0].id}
        progress.add_attempt(
            Attempt(**place, answer="", correct=correct, at=at, day=at.date(), **more)
        )

    return add


def days_until_due(progress, now):
    (skill,) = scheduled_skills(progress)
    return (skill.due - now.date()).days


def review(progress, now, flawless=ROUNDS):
    rng, questions = Random(now.toordinal()), []
    for number in range(ROUNDS):
        opened = current_review(progress, now.date(), rng)
        questions.append(opened.question)
        count_answer(progress, opened, number < flawless, now, now.date())
        go_on(progress, current_review(progress, now.date(), rng), rng)
    assert current_review(progress, now.date(), rng) is None
    return questions


@pytest.mark.parametrize(("correct", "days"), [(True, 2), (False, 1)])
def test_only_a_finished_lesson_comes_back(progress, lesson, answer, finish, now, correct, days):
    answer(now, correct)
    assert scheduled_skills(progress) == []
    finish(lesson)
    answer(now + timedelta(days=30))
    assert days_until_due(progress, now) == days
    assert due_skills(progress, now.date() + timedelta(days - 1)) == []
    assert due_skills(progress, now.date() + timedelta(days))


def test_intervals_grow_with_fresh_deals_and_shrink_after_a_lapse(
    progress, lesson, answer, finish, now
):
    answer(now)
    finish(lesson)
    gaps, seen = [], set()
    for flawless in (3, 3, 3, 1):
        gaps.append(days_until_due(progress, now))
        now += timedelta(gaps[-1])
        seen |= {question.fingerprint for question in review(progress, now, flawless)}
    assert all(2 * shorter < longer for shorter, longer in pairwise(gaps))
    assert days_until_due(progress, now) < gaps[1]
    assert len(seen) == 4 * ROUNDS


BERLIN, CHICAGO, AUCKLAND = map(ZoneInfo, ("Europe/Berlin", "America/Chicago", "Pacific/Auckland"))


@pytest.mark.parametrize(
    "clocks",
    [
        pytest.param([(19, 30 - 5 * n, BERLIN) for n in range(4)], id="five minutes earlier"),
        pytest.param([(19, 30, BERLIN)] * 4, id="the clocks go forward"),
        pytest.param([(23, 55, CHICAGO), (0, 5, CHICAGO)] * 2, id="around midnight"),
        pytest.param([(0, 5, AUCKLAND), (23, 55, AUCKLAND)] * 2, id="nearly a day later"),
        pytest.param([(8, 0, zone) for zone in (CHICAGO, BERLIN, AUCKLAND, CHICAGO)], id="travel"),
    ],
)
def test_intervals_count_calendar_days(progress, lesson, answer, finish, clocks):
    day, gaps = date(2026, 3, 28), []
    for hour, minute, zone in clocks:
        now = datetime.combine(day, time(hour, minute), zone)
        if gaps:
            review(progress, now)
        else:
            answer(now, correct=False)
            finish(lesson)
        gaps.append(days_until_due(progress, now))
        day += timedelta(gaps[-1])
    assert gaps == [1, 5, 17, 50]


def test_a_slip_is_due_at_once_and_first_until_it_is_reviewed(
    progress, lesson, lessons, answer, finish, now
):
    bring_forward(progress, lessons["running-away"], now, now.date())
    review(progress, now)
    answer(now - timedelta(days=20))
    finish(lesson)
    bring_forward(progress, lessons["running-away"], now, now.date())
    assert [it.lesson.id for it in due_skills(progress, now.date())] == ["running-away", lesson.id]


def test_a_round_is_outdated_once_another_window_has_answered_it(progress, lesson, now):
    bring_forward(progress, lesson, now, now.date())
    rng = Random(0)
    for _ in range(ROUNDS):
        asked = current_review(progress, now.date(), rng)
        assert is_unchanged(progress, asked)
        count_answer(progress, asked, True, now, now.date())
        answered = current_review(progress, now.date(), rng)
        assert is_unchanged(progress, answered) and not is_unchanged(progress, asked)
        go_on(progress, answered, rng)
        assert not is_unchanged(progress, answered)


def test_many_slips_are_one_lapse(progress, lessons, now):
    for id, slips in (("running-away", 1), ("following-suit", 6)):
        for _ in range(slips):
            bring_forward(progress, lessons[id], now, now.date())
        review(progress, now + timedelta(days=5))
    assert len({skill.due for skill in scheduled_skills(progress)}) == 1


def test_a_review_starts_with_the_last_mistake(progress, lesson, answer, now):
    mistake = lesson.drills[0].exposes[-1]
    answer(now, False, misconception=mistake)
    bring_forward(progress, lesson, now, now.date())
    assert review(progress, now)[0].traps == (mistake,)


def test_a_review_of_a_lesson_that_is_gone_is_dropped(progress, lesson, now):
    bring_forward(progress, lesson, now, now.date())
    opened = current_review(progress, now.date(), Random(0))
    progress.set_bookmark("review", {**opened.model_dump(mode="json"), "item": "gone"})
    assert current_review(progress, now.date(), Random(0)).lesson is lesson


@pytest.mark.parametrize("preset", ["schafkopf", "kurz", "sheepshead", "home-4"])
def test_a_rule_leads_to_a_lesson_of_that_game(preset):
    rules = load_rules(preset)
    found = lesson_for_rule("follow-suit", rules)
    assert "follow-suit" in found.teaches
    assert found.table.family == rules.family
    assert lesson_for_rule("no-such-rule", rules) is None

import pytest

from schafkopf_tutor.games.own_rules.choice import all_tables, last_choice, remember_choice
from schafkopf_tutor.learning.course import next_lesson
from schafkopf_tutor.learning.course.duration import minutes
from schafkopf_tutor.learning.course.placement.papers import has_quiz
from schafkopf_tutor.learning.course.routes import choose_route, chosen_route, journey, routes
from schafkopf_tutor.learning.course.status import skip_lesson
from schafkopf_tutor.learning.exam.rehearsal import SOURCE as EXAM
from schafkopf_tutor.store.progress import Attempt

ROUTES = {route.id: route for route in routes()}
FRIDAY = ROUTES["friday"]


@pytest.mark.parametrize("route", routes(), ids=ROUTES)
def test_a_route_names_only_what_exists_and_stays_with_its_game(route, progress, lessons):
    assert set(route.lessons) <= set(lessons)
    assert set(route.tracks) <= {lesson.track for lesson in lessons.values()}
    assert route.placement is None or has_quiz(route.placement)
    assert {it.table.family for it in journey(progress, route).ahead} == {route.rules.family}


def test_friday_takes_about_45_minutes_in_the_order_of_the_course(progress, lessons):
    ahead = journey(progress, FRIDAY).ahead
    assert 40 <= minutes(ahead) <= 50
    assert [it.id for it in ahead] == [id for id in lessons if id in FRIDAY.lessons]


def test_a_lesson_that_is_not_loaded_is_passed_over(progress, lessons):
    route = FRIDAY.model_copy(update={"lessons": ("gone", "trump-order")})
    assert journey(progress, route).ahead == (lessons["trump-order"],)


def test_the_next_lesson_is_the_first_left_on_the_route(progress, lessons, finish):
    assert chosen_route(progress) is None
    choose_route(progress, FRIDAY)
    finish(lessons["cards-and-points"])
    skip_lesson(progress, lessons["trump-order"])
    assert next_lesson(progress).id == "following-suit"
    choose_route(progress, ROUTES["sheepshead"])
    assert next_lesson(progress).id == "sheepshead-cards"


def test_a_stray_follows_the_track_and_then_returns_to_his_route(progress, lessons, finish):
    choose_route(progress, FRIDAY)
    *_, before, last = (it for it in lessons.values() if it.track == "house")
    finish(before)
    assert next_lesson(progress, after=before) is last
    finish(last)
    assert next_lesson(progress, after=last).id == "cards-and-points"


def test_the_exam_is_due_until_it_is_passed(progress, now):
    choose_route(progress, FRIDAY)
    for lesson in journey(progress, FRIDAY).ahead:
        skip_lesson(progress, lesson)
    assert next_lesson(progress) is None
    for correct in (False, True):
        assert journey(progress, FRIDAY).exam_due
        when = {"at": now, "day": now.date()}
        progress.add_attempt(Attempt(source=EXAM, item="pub", answer="", correct=correct, **when))
    assert not journey(progress, FRIDAY).exam_due


def test_a_goal_changes_the_table_only_for_another_game(progress):
    remember_choice(progress, all_tables(progress)["preset/kurz"])
    choose_route(progress, FRIDAY)
    assert last_choice(progress).id == "preset/kurz"
    choose_route(progress, ROUTES["sheepshead"])
    assert last_choice(progress).id == "preset/sheepshead"

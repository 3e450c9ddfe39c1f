"""A class's slides and votes, and the chairs of its duplicate."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.duplicates import (
    MOST_DUPLICATES,
    MOST_PARTIES,
    Chair,
    Duplicates,
    keep_results,
    read_duplicate,
    take_chair,
)
from schafkopf_tutor.store.slides import (
    MOST_SLIDES,
    Slides,
    Stage,
    cast_vote,
    current_poll,
    own_vote,
)
from schafkopf_tutor.store.visitors import Browser
from tests.support.room import open_room, token_of


@pytest.fixture
def room(progress, now):
    return open_room(progress, now)


@pytest.fixture
def slides(room):
    slides = Slides(room.teacher)
    slides.add([{"name": name} for name in "abc"])
    return slides


@pytest.fixture
def duplicate(room, database, now):
    Duplicates(room.teacher).create({}, now)
    return read_duplicate(database, room.group.id).id


def names(slides):
    return "".join(it.data["name"] for it in slides.all())


def test_a_list_is_ordered_and_refuses_what_would_overfill_it(slides):
    a, b, c = (it.id for it in slides.all())
    slides.move_up(c)
    slides.move_up(a)
    slides.remove(b)
    slides.add([{"name": "d"}])
    with pytest.raises(ClassRefusedError, match="too-many-slides"):
        slides.add([{"name": "e"}] * (MOST_SLIDES - 2))
    assert names(slides) == "acd"


def test_a_pupil_has_one_vote_and_only_while_the_poll_is_open(room, slides, database, now):
    id, (anna, bert, cleo) = room.group.id, room.pupils.values()
    first, second, _ = (it.id for it in slides.all())
    assert not cast_vote(anna, id, first, "early")
    slides.show(first)
    for pupil, answer in ((anna, "x"), (anna, "y"), (bert, "y"), (cleo, "z"), (cleo, None)):
        assert cast_vote(pupil, id, first, answer)
    assert not cast_vote(Browser(database, "stranger").progress(now), id, first, "x")
    assert not cast_vote(cleo, id, second, "x")
    slides.set_stage(first, Stage.CHART)
    assert not cast_vote(cleo, id, first, "y")
    slides.show(second)
    assert current_poll(database, id).votes == {}
    slides.show(first)
    poll = current_poll(database, id)
    assert (poll.votes, poll.slide.stage, poll.next, poll.pupils) == ({"y": 2}, "chart", second, 3)
    Classes(bert).leave(id)
    assert current_poll(database, id).votes == {"y": 1}
    slides.ask_again(first)
    assert own_vote(anna, first) is None
    assert cast_vote(anna, id, first, "x")


def test_votes_at_one_moment_all_count_once(room, slides, database):
    id, slide = room.group.id, slides.all()[0].id
    slides.show(slide)
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(lambda it: cast_vote(it, id, slide, "x"), [*room.pupils.values()] * 4))
    assert current_poll(database, id).votes == {"x": 3}


def test_nobody_else_steers_the_room(room, slides, duplicate, database, now):
    anna, first = room.pupils["Anna"], slides.all()[0].id
    with pytest.raises(ClassRefusedError, match="not-yours"):
        Slides(Teacher(anna, room.group.id)).all()
    with pytest.raises(ClassRefusedError, match="not-yours"):
        Duplicates(Teacher(anna, room.group.id)).end(duplicate)
    other = Teacher(anna, Classes(anna).create("Mine", "Anna", now).id)
    Slides(other).show(first)
    Slides(other).set_stage(first, Stage.SOLVED)
    Slides(other).remove(first)
    Duplicates(other).remove(duplicate)
    assert slides.all()[0][2:] == (Stage.OPEN, False)
    assert read_duplicate(database, room.group.id).id == duplicate


def test_of_pupils_who_reach_for_one_chair_one_gets_it(room, duplicate, database):
    def reach(pupil):
        with suppress(ClassRefusedError):
            take_chair(pupil, room.group.id, duplicate, Chair(1, 0))
            return pupil.learner

    with ThreadPoolExecutor(3) as pool:
        (winner,) = filter(None, pool.map(reach, room.pupils.values()))
    assert read_duplicate(database, room.group.id).chair_of(winner) == Chair(1, 0)


def test_chairs_are_fixed_once_their_party_has_started(room, duplicate, database):
    id, (anna, bert, _) = room.group.id, room.pupils.values()
    duplicates = Duplicates(room.teacher)
    take_chair(anna, id, duplicate, Chair(1, 0))
    outdated = read_duplicate(database, id)
    take_chair(anna, id, duplicate, Chair(1, 2))
    assert not duplicates.start(outdated, 1, "CODE")
    assert duplicates.start(read_duplicate(database, id), 1, "CODE")
    for pupil, chair, cause in (
        (anna, Chair(2, 0), "party-started"),
        (bert, Chair(1, 0), "party-started"),
        (bert, Chair(MOST_PARTIES + 1, 0), "too-many-parties"),
        (room.teacher.progress, Chair(2, 0), "not-a-pupil"),
    ):
        with pytest.raises(ClassRefusedError, match=cause):
            take_chair(pupil, id, duplicate, chair)
    keep_results(database, duplicate, 1, [{}, {}])
    keep_results(database, duplicate, 1, [{}])
    Classes(anna).leave(id)
    saved = read_duplicate(database, id)
    assert (saved.sitters, saved.started) == ({}, {1: ("CODE", [2], [{}, {}])})


def test_one_duplicate_runs_at_a_time_and_only_so_many_are_kept(room, duplicate, now):
    duplicates = Duplicates(room.teacher)
    with pytest.raises(ClassRefusedError, match="duplicate-running"):
        duplicates.create({}, now)
    with pytest.raises(ClassRefusedError, match="too-many-duplicates"):
        for _ in range(MOST_DUPLICATES):
            duplicates.end(max(duplicates.dates()))
            duplicates.create({}, now)
    assert len(duplicates.dates()) == MOST_DUPLICATES


def test_a_pupil_who_has_joined_twice_becomes_one_and_keeps_chair_and_vote(
    room, database, slides, duplicate
):
    at_home, on_phone, slide = room.pupils["Anna"], room.pupils["Bert"], slides.all()[0].id
    slides.show(slide)
    cast_vote(on_phone, room.group.id, slide, "EO")
    take_chair(on_phone, room.group.id, duplicate, Chair(1, 2))
    # With a code of its own, the phone's learner is kept.
    Codes(database).of(on_phone.learner)
    Codes(database).join(Browser(database, token_of("Bert")), at_home.learner)
    assert [it.name for it in room.teacher.pupils()] == ["Anna", "Cleo"]
    assert read_duplicate(database, room.group.id).chair_of(at_home.learner) == Chair(1, 2)
    assert own_vote(at_home, slide) == "EO"

"""Visitors, their browsers and their recovery codes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from schafkopf_tutor.shared.short_codes import read_code, spelled
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.database import StoreError, open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.progress import Attempt, Progress
from schafkopf_tutor.store.schema import browsers, learners
from schafkopf_tutor.store.tokens import token_from
from schafkopf_tutor.store.transfer import Transfer
from schafkopf_tutor.store.visitors import Browser


def rows(database, table=learners):
    with database.transaction() as db:
        return db.execute(select(table)).all()


def answer(progress, item, now):
    progress.add_attempt(
        Attempt(source="puzzle", item=item, answer="EO", correct=True, at=now, day=now.date())
    )


def answered(progress):
    return sorted(attempt.item for attempt in progress.attempts("puzzle"))


@pytest.fixture
def browser_with(database, now):
    def make(*items):
        browser = Browser(database, token_from(None))
        for item in items:
            answer(browser.progress(now), item, now)
        return browser

    return make


def test_a_visitor_is_known_by_his_token_and_is_no_profile(database, learner, now):
    token = token_from("mangled")
    answer(Browser(database, token).progress(now), "a", now)
    assert answered(Browser(database, token_from(token)).progress(now)) == ["a"]
    assert answered(Browser(database, token_from(None)).progress(now)) == []
    assert Learners(database).current(now).id == learner
    assert [each.id for each in Learners(database).all()] == [learner]
    assert token not in str(rows(database, browsers))


def test_a_visitor_who_only_reads_is_not_stored(database, browser_with, now):
    progress = browser_with().progress(now)
    assert progress.settings().language is None
    assert progress.own_tables() == progress.attempts("puzzle") == []
    Transfer(progress).export()
    progress.delete_table("none")
    assert rows(database) == rows(database, browsers) == []


FIRST_ACTS = {
    "answer": lambda progress, now: answer(progress, "a", now),
    "setting": lambda progress, now: progress.change_settings(language="de"),
    "bookmark": lambda progress, now: progress.set_bookmark("a", {}),
    "game": lambda it, now: Games(it.database, it.learner).start({"mode": "match"}, {}, now),
    "code": lambda progress, now: Codes(progress.database).of(progress.learner),
}


@pytest.mark.parametrize("act", FIRST_ACTS)
def test_his_first_act_stores_him_once_for_all_his_tabs(database, browser_with, now, act):
    browser = browser_with()
    one, other = browser.progress(now), browser.progress(now)
    FIRST_ACTS[act](one, now)
    assert browser.learner().id == one.learner
    answer(other, "b", now)
    assert "b" in answered(browser.progress(now))
    assert len(rows(database)) == 1


def test_servers_that_start_and_write_at_once_agree(address, now):
    token = token_from(None)

    def serve(number):
        database = open_database(address)
        progress = Browser(database, token).progress(now)
        progress.set_bookmark("lesson/a", {"cell": number})
        database.engine.dispose()
        return progress.learner

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(serve, range(4)))) == 1


@pytest.mark.parametrize(
    "typed", ["01ABV-9KZ7M", " 01abv 9kz7m\n", "OlABU–9KZ7M", "01abv9kz7m.", "０１ABV-9KZ7M"]
)
def test_a_code_is_read_as_people_copy_it(typed):
    assert spelled(read_code(typed)) == "01ABV-9KZ7M"


@pytest.mark.parametrize("typed", ["", "01ABV", "01ABV-9KZ7MM", "01ABV-9KZ7Ä"])
def test_what_has_not_the_shape_of_a_code(typed):
    assert read_code(typed) is None


def test_a_code_stays_the_same_and_joining_loses_nothing(database, browser_with, now):
    phone, laptop, codes = browser_with("a"), browser_with("b"), Codes(database)
    code = codes.of(phone.learner().id)
    assert codes.of(phone.learner().id) == read_code(code) == code
    codes.join(laptop, codes.find(code).id)
    answer(laptop.progress(now), "c", now)
    assert answered(phone.progress(now)) == answered(laptop.progress(now)) == ["a", "b", "c"]
    assert len(rows(database)) == 1


def test_progress_kept_apart_or_left_is_found_by_its_code(database, browser_with, now):
    phone, laptop, codes = browser_with("a"), browser_with("b"), Codes(database)
    earlier = laptop.learner()
    codes.switch(laptop, phone.learner().id)
    assert answered(laptop.progress(now)) == ["a"]
    assert codes.has_one(earlier.id)
    codes.leave(laptop)
    assert answered(laptop.progress(now)) == []
    codes.join(laptop, codes.find(codes.of(earlier.id)).id)
    assert (answered(phone.progress(now)), answered(laptop.progress(now))) == (["a"], ["b"])


def test_joining_leaves_the_earlier_learner_to_his_other_browsers(database, browser_with, now):
    phone, laptop, other = browser_with("a"), browser_with(), browser_with("b")
    Codes(database).join(laptop, phone.learner().id)
    Codes(database).join(laptop, other.learner().id)
    assert (answered(phone.progress(now)), answered(other.progress(now))) == (["a"], ["a", "b"])


def test_a_tab_from_before_the_code_cannot_save_where_nobody_looks(database, browser_with, now):
    phone, laptop = browser_with("a"), browser_with()
    stale = laptop.progress(now)
    Codes(database).join(laptop, phone.learner().id)
    with pytest.raises(StoreError):
        answer(stale, "b", now)


def test_a_new_code_shuts_out_the_old_one_and_other_browsers(database, browser_with, now):
    phone, other, codes = browser_with("a"), browser_with(), Codes(database)
    learner = phone.learner()
    old = codes.of(learner.id)
    codes.join(other, learner.id)
    codes.renew(learner.id, keeping=phone)
    assert codes.find(old) is other.learner() is None
    assert codes.find(codes.of(learner.id)) == phone.learner() == learner


def test_a_visitor_whom_the_owner_names_is_a_profile(database, browser_with):
    guest = browser_with("a").learner().id
    Learners(database).rename(guest, "Oma")
    assert Learners(database).all() == [(guest, "Oma")]


def test_a_deleted_profile_takes_all_that_is_its_own(database, learner, browser_with, now):
    profiles, phone, codes = Learners(database), browser_with(), Codes(database)
    anna = profiles.add("Anna", now)
    for id in (learner, anna.id):
        answer(Progress(database, id), "a", now)
        Games(database, id).start({"mode": "match"}, {}, now)
    code = codes.of(anna.id)
    codes.join(phone, anna.id)
    profiles.delete(anna.id)
    assert codes.find(code) is phone.learner() is None
    assert not any(holdings(database, anna.id))
    assert holdings(database, learner)[:3] == (1, 1, 0)
    assert profiles.add("Anna", now).id != anna.id

"""Who is in a class, and what only its teacher may do."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from schafkopf_tutor.cli import app
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store import classes as limits
from schafkopf_tutor.store import homework
from schafkopf_tutor.store.class_files import files_of, save_file, text_of
from schafkopf_tutor.store.class_work import Wanted, Work, pupils_work
from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.visitors import Browser
from tests.support.classes import answer


@pytest.fixture
def group(progress, now):
    return Classes(progress).create("Evening class", "Frau Huber", now)


@pytest.fixture
def teacher(progress, group):
    return Teacher(progress, group.id)


@pytest.fixture
def visitor(database, now):
    return lambda token: Browser(database, token).progress(now)


def names(teacher):
    return [pupil.name for pupil in teacher.pupils()]


def test_pupils_join_by_code_change_their_name_and_leave(group, teacher, visitor, now):
    anna, bert = Classes(visitor("anna")), Classes(visitor("bert"))
    assert anna.with_id(group.id) is None
    bert.join(group.code, " bert ", now)
    joined = anna.join(group.code, "Anna", now)
    assert anna.join(group.code, "Twice", now) == joined
    assert (anna.all(), joined.is_teacher, joined.pupil_name) == ([joined], False, "Anna")
    for disguised in ("BERT", "be\u200brt", "\u202ebert \u200d"):
        with pytest.raises(ClassRefusedError, match="name-taken"):
            anna.change_name(group.id, disguised)
    assert names(teacher) == ["Anna", "bert"]
    bert.change_name(group.id, "Bert")
    anna.leave(group.id)
    assert (anna.all(), names(teacher)) == ([], ["Bert"])


def test_a_refused_visitor_is_not_stored(database, group, teacher, visitor, now):
    Classes(visitor("anna")).join(group.code, "Anna", now)
    late = Classes(visitor("late"))
    with pytest.raises(ClassRefusedError, match="name-taken"):
        late.join(group.code, "anna", now)
    with pytest.raises(RefusedError):
        late.join(group.code, "x" * 41, now)
    teacher.set_open(False)
    with pytest.raises(ClassRefusedError, match="closed"):
        late.join(group.code, "Late", now)
    teacher.renew_code()
    with pytest.raises(ClassRefusedError, match="unknown-code"):
        late.join(group.code, "Late", now)
    assert (Browser(database, "late").learner(), names(teacher)) == (None, ["Anna"])


def test_a_crowd_that_joins_at_once_stops_at_the_limit(group, teacher, visitor, now, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PUPILS", 5)

    def join(name):
        try:
            Classes(visitor(name)).join(group.code, name, now)
        except ClassRefusedError as refusal:
            return refusal.why.id
        return "joined"

    with ThreadPoolExecutor(8) as pool:
        outcomes = list(pool.map(join, "abcdefgh"))
    assert (outcomes.count("joined"), outcomes.count("full"), len(names(teacher))) == (5, 3, 5)


def test_the_number_of_classes_is_limited(progress, group, visitor, now, monkeypatch):
    for limit, most in {"MOST_TAUGHT": 1, "MOST_JOINED": 1, "MOST_CLASSES": 2}.items():
        monkeypatch.setattr(limits, limit, most)
    with pytest.raises(ClassRefusedError, match="too-many-taught"):
        Classes(progress).create("Second", "Frau Huber", now)
    other, anna = Classes(visitor("other")).create("Other", "Max", now), Classes(visitor("anna"))
    with pytest.raises(ClassRefusedError, match="server-full"):
        anna.create("Third", "Anna", now)
    anna.join(group.code, "Anna", now)
    with pytest.raises(ClassRefusedError, match="too-many-joined"):
        anna.join(other.code, "Anna", now)


def test_a_pupil_cannot_act_as_the_teacher(group, visitor, now):
    anna = visitor("anna")
    Classes(anna).join(group.code, "Anna", now)
    pretender = Teacher(anna, group.id)
    for act in (pretender.pupils, pretender.renew_code, pretender.delete_class):
        with pytest.raises(ClassRefusedError, match="not-yours"):
            act()


def test_a_class_ends_with_its_teacher_and_its_pupils_stay(database, learner, group, visitor, now):
    anna = visitor("anna")
    Classes(anna).join(group.code, "Anna", now)
    assert holdings(database, learner).classes_taught == 1
    assert holdings(database, anna.learner).classes_joined == 1
    Learners(database).delete(learner)
    assert Classes(anna).all() == []
    assert Browser(database, "anna").learner().id == anna.learner


def test_classes_follow_a_browser_whose_progress_joins_another(
    database, progress, group, teacher, visitor, now
):
    phone, other = Classes(visitor("phone")), Classes(visitor("max")).create("Other", "Max", now)
    made = phone.create("Made on the phone", "Frau Huber", now)
    Teacher(visitor("phone"), made.id).confirm_access()
    phone.join(other.code, "Maria", now)
    phone.join(group.code, "Just trying", now)
    Codes(database).join(Browser(database, "phone"), progress.learner)
    roles = {it.name: (it.is_teacher, it.pupil_name) for it in Classes(progress).all()}
    assert roles == {
        "Evening class": (True, None),
        "Made on the phone": (True, None),
        "Other": (False, "Maria"),
    }
    # The code that was kept for it leads to it no longer.
    assert not Classes(progress).with_id(made.id).is_access_kept


def test_a_teacher_finds_his_class_again_by_his_code(database, progress, group, visitor, now):
    codes, guest = Codes(database), visitor("guest")
    own = Classes(guest).create("A visitor's", "Max", now)
    for token, learner, taught in (("new", progress, group), ("newer", guest, own)):
        codes.join(Browser(database, token), codes.find(codes.of(learner.learner)).id)
        assert Classes(visitor(token)).all() == [taught]


def test_homework_is_ordered_changed_and_limited(progress, teacher, visitor, now, monkeypatch):
    monkeypatch.setattr(homework, "MOST_HOMEWORK", 3)
    today, later = now.date(), now.date() + timedelta(7)
    homework.set_items(teacher, "lesson", ["wenz", "solo"], later, "")
    homework.set_items(teacher, "lesson", ["solo"], today, " Read\n it\0 ")
    with pytest.raises(ClassRefusedError, match="too-much-homework"):
        homework.set_items(teacher, "puzzle", ["one", "two"], today, "")
    with pytest.raises(ClassRefusedError, match="note-too-long"):
        homework.set_deal(teacher, "Deal", {}, today, "x" * 301)
    solo, wenz = homework.homework_of(progress, teacher.class_id)
    assert (solo.item, solo.note, solo.due, wenz.due) == ("solo", "Read it", today, later)

    stranger = visitor("stranger")
    assert homework.homework_of(stranger, teacher.class_id) == []
    homework.drop_homework(Teacher(stranger, Classes(stranger).create("A", "B", now).id), wenz.id)
    homework.drop_homework(teacher, solo.id)
    assert homework.homework_of(progress, teacher.class_id) == [wenz]


def test_only_what_is_wanted_is_read_of_a_pupil(database, group, teacher, visitor, now):
    anna = visitor("anna")
    Classes(anna).join(group.code, "Anna", now)
    save_file(teacher, "lesson", "own", "own.yaml", "Grüß Gott")
    homework.set_deal(teacher, "Deal", {}, now.date(), "")
    (deal,) = homework.homework_of(anna, group.id)
    games = Games(database, anna.learner)
    homework.link_sitting(anna, deal.id, games.start({}, {"is": "set"}, now))
    games.start({}, {"is": "private"}, now)
    for item in ("set", "set", "private"):
        answer(anna, "lesson", item, "cell", now)
        anna.set_bookmark(item, {})
    (work,) = pupils_work(teacher, Wanted(["set"], {"lesson": ["set"]}, [deal.id])).values()
    assert work == Work(
        {"set": {}},
        {("lesson", "set"): [("cell", False, None, 2, now.date())]},
        {deal.id: ({"is": "set"}, now, None, None, [])},
    )
    assert [text_of(database, it) for it in files_of(anna)] == ["Grüß Gott"]


def test_of_a_deal_begun_in_two_browsers_the_further_one_counts(
    database, group, teacher, visitor, now
):
    homework.set_deal(teacher, "Deal", {}, now.date(), "")
    (deal,) = homework.homework_of(teacher.progress, group.id)
    for token, moves in (("laptop", 8), ("phone", 1)):
        Classes(visitor(token)).join(group.code, token, now)
        games = Games(database, visitor(token).learner)
        sitting = games.start({"mode": "practice", "seat": 0}, {}, now + timedelta(moves))
        homework.link_sitting(visitor(token), deal.id, sitting)
        for move in range(moves):
            games.save(sitting, move, 0, {"hidden": "removed", "on": token}, now)
    anna = visitor("laptop")
    before = homework.sitting_for(anna, deal.id)
    Codes(database).join(Browser(database, "phone"), anna.learner)
    (work,) = pupils_work(teacher, Wanted([], {}, [deal.id])).values()
    assert work.deals[deal.id].data["on"] == "laptop"
    assert homework.sitting_for(anna, deal.id) == before


def test_only_an_old_empty_class_gives_up_its_place_and_only_on_a_full_server(
    progress, visitor, now, monkeypatch
):
    monkeypatch.setattr(limits, "MOST_CLASSES", 5)
    own, later = Classes(progress), now + limits.KEPT_EMPTY + timedelta(hours=1)
    joined, set_up, filed, _ = (own.create(it, "Huber", now) for it in "ABCD")
    Classes(visitor("anna")).join(joined.code, "Anna", now)
    homework.set_items(Teacher(progress, set_up.id), "lesson", ["wenz"], now.date(), "")
    save_file(Teacher(progress, filed.id), "lesson", "a", "a.yaml", "text")
    own.create("E", "Huber", later)
    assert len(own.all()) == 5
    Classes(visitor("bert")).create("F", "Bert", later)
    assert sorted(it.name for it in own.all()) == list("ABCE")
    with pytest.raises(ClassRefusedError, match="server-full"):
        Classes(visitor("bert")).create("G", "Bert", later)


def test_the_host_lists_and_deletes_classes(database, progress, group, visitor, now):
    def run(*flags):
        url = database.engine.url.render_as_string(hide_password=False)
        return CliRunner().invoke(app, ["classes", "--database", url, *flags])

    Classes(visitor("anna")).join(group.code, "Anna", now)
    Classes(progress).create("Junk", "Nobody", now)
    assert f"{group.id}  {now.date()}  1 pupil  Evening class · Frau Huber" in run().stdout
    assert run("--delete-empty", "--delete", "7").exit_code == 1
    assert "Deleted: Junk" in run("--delete-empty").stdout
    assert Classes(progress).all() == [group]
    assert "Classes: 0 of" in run("--delete", str(group.id)).stdout

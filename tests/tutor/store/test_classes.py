"""Who is in a class, and what only its teacher may do."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from schafkopf_tutor.store import classes as limits
from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.names import NameRefusedError
from schafkopf_tutor.store.visitors import Browser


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
    with pytest.raises(ClassRefusedError, match="name-taken"):
        anna.change_name(group.id, "BERT")
    assert names(teacher) == ["Anna", "bert"]
    bert.change_name(group.id, "Bert")
    anna.leave(group.id)
    assert (anna.all(), names(teacher)) == ([], ["Bert"])


def test_a_refused_visitor_is_not_stored(database, group, teacher, visitor, now):
    Classes(visitor("anna")).join(group.code, "Anna", now)
    late = Classes(visitor("late"))
    with pytest.raises(ClassRefusedError, match="name-taken"):
        late.join(group.code, "anna", now)
    with pytest.raises(NameRefusedError):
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
    phone.create("Made on the phone", "Frau Huber", now)
    phone.join(other.code, "Maria", now)
    phone.join(group.code, "Just trying", now)
    Codes(database).join(Browser(database, "phone"), progress.learner)
    roles = {it.name: (it.is_teacher, it.pupil_name) for it in Classes(progress).all()}
    assert roles == {
        "Evening class": (True, None),
        "Made on the phone": (True, None),
        "Other": (False, "Maria"),
    }

"""What the class page sends to whom, on the real server."""

import pytest

from schafkopf.coach import Strength
from schafkopf_tutor.games.party.parties import close_party
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.learning.classes.uploads import add_to_class
from schafkopf_tutor.server.guesses import MOST_FROM_ONE
from schafkopf_tutor.store.classes import Classes, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.homework import homework_of, set_deal, sitting_for
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.visitors import Browser
from tests.support.app import App
from tests.support.classes import LESSON, PUZZLE
from tests.support.client import Tab
from tests.support.games import deal_of
from tests.support.guests import seat_visitors
from tests.support.play_page import HANDS, SIX_TRICKS

ANNA, BERT, STRANGER = (letter * 43 for letter in "abs")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("class")) as started:
        yield started


@pytest.fixture
def database(app):
    opened = open_database(app.data_folder / "progress.sqlite")
    yield opened
    opened.engine.dispose()


@pytest.fixture
def teacher(database, now):
    """The owner's profile, with two pupils."""
    owner = Progress(database, Learners(database).current(now).id)
    group = Classes(owner).create("Evening class", "Frau Huber", now)
    for token, name in ((ANNA, "Annabelle"), (BERT, "Bertram")):
        Classes(Browser(database, token).progress(now)).join(group.code, name, now)
    found = Teacher(owner, group.id)
    add_to_class(found, "01.yaml", LESSON)
    add_to_class(found, "p.yaml", PUZZLE)
    found.confirm_access()
    yield found
    found.delete_class()


def sent(tab, address):
    assert tab.open(address).errors == []
    return tab.received.decode(errors="replace")


def test_only_the_teacher_gets_the_pupils_and_only_the_class_its_files(app, teacher):
    id = teacher.class_id
    views = [f"class?id={id}&view={it}" for it in ("overview", "homework", "track", "pupils")]
    lesson, puzzle = (f"class-{id}-{it}" for it in ("first-evening", "partner-wanted"))
    own = ["learn", f"learn?lesson={lesson}", f"puzzles?p={puzzle}"]
    with Tab(app) as owner, Tab(app, ANNA) as anna, Tab(app, STRANGER) as stranger:
        assert ["Bertram" in sent(owner, it) for it in views] == [True, False, False, True]
        for address in (*views, *own):
            to_anna, to_stranger = sent(anna, address), sent(stranger, address)
            assert "Bertram" not in to_anna
            assert "First evening" in to_anna or "Partner wanted" in to_anna
            for word in ("Annabelle", "Huber", "First evening", "Partner wanted"):
                assert word not in to_stranger


def test_the_code_of_an_owners_profile_makes_another_browser_the_teacher(app, database, teacher):
    code = Codes(database).of(teacher.progress.learner)
    with Tab(app, "n" * 43) as laptop:
        laptop.open(f"code?c={code}").press("take-code")
        assert "Bertram" in sent(laptop, f"class?id={teacher.class_id}")


def test_guessing_a_class_code_is_stopped_but_not_a_pupil_who_has_found_it(app, teacher):
    right = f"class?code={Classes(teacher.progress).with_id(teacher.class_id).code}"
    with Tab(app, STRANGER) as guesser, Tab(app, "p" * 43) as pupil:
        assert "invites you" in sent(pupil, right)
        for guess in range(MOST_FROM_ONE):
            assert "No class has this code" in sent(guesser, f"class?code={guess:08}")
        assert "Too many wrong codes" in sent(guesser, right)
        projector = right.replace("class?", f"room?class={teacher.class_id}&view=projector&")
        assert "Evening class" not in sent(guesser, projector)
        assert "Evening class" in sent(pupil, projector)
        assert "invites you" in sent(pupil, right)


def test_a_homework_deal_has_the_same_bots_for_all_and_its_first_result_stands(
    app, database, teacher, now
):
    late = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play=SIX_TRICKS)
    set_deal(teacher, "Deal 1", ArrangedDeal(late, 0).to_json(), now.date(), "")
    (task,) = homework_of(teacher.progress, teacher.class_id)
    anna = Browser(database, ANNA).progress(now)
    anna.change_settings(bots=Strength.EASY)
    address = f"class?id={teacher.class_id}&deal={task.id}"
    with Tab(app, ANNA) as tab:
        tab.open(address).answer(cards=["GZ"])
        assert "undo" in [it["id"] for it in tab.scene["tools"]]
        tab.answer(cards=["S7"])
        assert "undo" not in [it["id"] for it in tab.scene["tools"]]
        tab.answer(choice="undo").answer(choice="again")
        assert "again" not in [it["id"] for it in tab.open(address).scene["choices"]]
        assert "you cannot remove it" in sent(tab, f"review?game={sitting_for(anna, task.id)}-0")
        assert not tab.has_button("remove-deal")
    first = Controller.resume(
        Games(database, anna.learner), sitting_for(anna, task.id), lambda: now
    ).sitting
    assert first.deal.is_over and first.agreement.bots is Strength.NORMAL


def test_one_who_sat_at_a_table_is_told_that_it_is_closed(app, database):
    code = seat_visitors(app.data_folder / "progress.sqlite", [ANNA, BERT])
    with Tab(app, BERT) as bert:
        bert.open(f"friends?table={code}")
        close_party(database, code)
        assert "This table has been closed" in sent(bert, f"friends?table={code}")


def test_friends_keep_their_names_on_the_board(app, database):
    over = deal_of(
        hands=HANDS,
        contract="sauspiel-G",
        declarer=0,
        play=f"{SIX_TRICKS} GZ G7 GA G9 SZ SA S7 GK",
    )
    code = seat_visitors(app.data_folder / "progress.sqlite", [ANNA, BERT], over)

    def link_to(page, tab):
        link = next(
            it for it, _ in tab.elements("page_link") if it.page == page and it.query_string
        )
        return f"{page}?{link.query_string}"

    def players(tab):
        return [it["name"] for it in tab.scene["felt"]["players"]]

    with Tab(app, BERT) as ben:
        at_table = players(ben.open(f"friends?table={code}"))
        board = link_to("board", ben)
        assert players(ben.open(board)) == at_table == ["You", "Resi", "Xaver", "Anna"]
        assert players(ben.answer(choice="forward")) == at_table
        assert "Anna" not in players(ben.open(board.replace("Anna", "Anna%0AEmil")))

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import func, select

from schafkopf.coach import Strength
from schafkopf_tutor.course import all_lessons
from schafkopf_tutor.course.standing import pass_cell, standing
from schafkopf_tutor.exam.rehearsal import Mark, add_mark, exam_key, saved_marks
from schafkopf_tutor.exercises.work import Work
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.sitting import start_match
from schafkopf_tutor.progress.archive import Archive
from schafkopf_tutor.progress.archive_file import read_archive, write_archive
from schafkopf_tutor.progress.database import open_database
from schafkopf_tutor.progress.games import Games
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.progress import Attempt, OwnTable, Progress
from schafkopf_tutor.progress.reviews import DealKey, SavedMistake, Summary
from schafkopf_tutor.progress.schema import learners, metadata
from schafkopf_tutor.progress.transfer import CARRIED, Transfer


class Profile:
    def __init__(self, database, name, now):
        self.database, self.now = database, now
        learner = Learners(database).add(name, now).id
        self.progress, self.games = Progress(database, learner), Games(database, learner)
        self.transfer = Transfer(self.progress)

    def at(self, minutes):
        return self.now + timedelta(minutes=minutes)

    def answer(self, item, minutes):
        when = {"at": self.at(minutes), "day": self.now.date()}
        attempt = Attempt(source="puzzle", item=item, answer="EO", correct=True, **when)
        self.progress.add_attempt(attempt)

    def begin(self, mode, seed, minutes):
        plan = Plan(mode=mode, preset="kurz", bots=Strength.EASY)
        return Session.begin(self.games, start_match(plan, Random(seed)), lambda: self.at(minutes))

    def resume(self, mode):
        return Session.resume(self.games, self.games.latest(mode)[0], lambda: self.now)

    def play_out(self, next_seed=None):
        session = self.resume("match")
        sitting = session.sitting.next_deal(Random(next_seed)) if next_seed else session.sitting
        while not sitting.deal.is_over:
            sitting = sitting.move(sitting.view.legal_actions()[0])
        data = sitting.current.to_json()
        assert self.games.save(session.id, session.revision, sitting.number, data, self.now)

    def take(self, other):
        return self.transfer.add(read_archive(write_archive(other.transfer.export())))


@pytest.fixture
def home(database, now):
    profile = Profile(database, "Home", now)
    profile.progress.change_settings(language="de", pace="fast")
    profile.progress.save_table(OwnTable("Müller’s", "schafkopf", {"deck": "short"}))
    profile.progress.set_bookmark("route", {"version": 1, "id": "pub"})
    for item, minutes in (("a", 1), ("a", 1), ("c", 3)):
        profile.answer(item, minutes)
    profile.begin("match", seed=1, minutes=5)
    profile.play_out()
    key = DealKey(profile.games.latest("match")[0], 0)
    summary = Summary(now, "unaided", "wenz", payout=-50, loss=0.1 + 0.2)
    mistake = SavedMistake("position", now, "unaided", "smearing", {"made": "EO"})
    profile.games.reviews.keep(key, profile.games.deal(key).data, summary, [mistake])
    return profile


@pytest.fixture
def away(tmp_path, now):
    database = open_database(tmp_path / "elsewhere" / "progress.sqlite")
    yield Profile(database, "Away", now)
    database.engine.dispose()


def test_every_table_and_column_of_a_learner_is_carried():
    assert set(metadata.tables.values()) - {learners} == set(CARRIED)
    for table, row in CARRIED.items():
        own = {it.name for it in table.c} - {"id", "learner_id", "sitting_id", "number"}
        assert own <= set(row.model_fields), table.name
    stays_with_the_profile = {"id", "name", "chosen_at", "token_hash"}
    assert set(learners.c.keys()) - stays_with_the_profile == {"settings"}


def test_progress_arrives_whole_and_only_once(home, away):
    assert away.take(home) == (3, 1, True)
    assert away.take(home) == home.take(away) == (0, 0, False)
    assert away.transfer.export() == home.transfer.export()
    assert away.progress.attempts("puzzle") == home.progress.attempts("puzzle")
    assert away.resume("match").sitting == home.resume("match").sitting
    assert away.progress.settings().language == "de"
    [summary] = away.games.reviews.newest(9).values()
    assert [summary] == list(home.games.reviews.newest(9).values())
    assert away.games.reviews.mistake("position").data == {"made": "EO"}


def test_it_joins_a_profile_with_progress_of_its_own(home, away):
    lesson = all_lessons()[0]
    pass_cell(home.progress, lesson, lesson.cells[0])
    pass_cell(away.progress, lesson, lesson.cells[1])
    solved = Work(question=1, solved=True).model_dump(mode="json")
    home.progress.set_bookmark("work/puzzle/a/", solved)
    away.progress.set_bookmark("work/puzzle/a/", Work(question=1, hints=2).model_dump(mode="json"))
    away.answer("b", 2)
    away.progress.change_settings(pace="slow")
    away.progress.save_table(OwnTable("müller’s", "wirtshaus", {}))
    newer = away.begin("match", seed=2, minutes=9).sitting

    assert away.take(home) == (3, 1, True)
    assert away.take(home) == (0, 0, False)
    assert [it.item for it in away.progress.attempts("puzzle")] == ["a", "a", "b", "c"]
    assert standing(away.progress, lesson).passed == {cell.id for cell in lesson.cells[:2]}
    assert away.progress.bookmark("work/puzzle/a/") == solved
    assert (away.progress.settings().pace, away.progress.settings().language) == ("slow", "de")
    tables = {it.name: it.preset for it in away.progress.own_tables()}
    assert tables == {"müller’s": "wirtshaus", "Müller’s (2)": "schafkopf"}
    assert away.resume("match").sitting == newer
    home.take(away)
    assert sorted(it.preset for it in home.progress.own_tables()) == ["schafkopf", "wirtshaus"]


def test_a_match_comes_back_further_on_and_an_old_file_does_not_undo_that(home, away):
    old = home.transfer.export()
    away.take(home)
    away.play_out(next_seed=7)
    assert home.take(away) == (0, 1, True)
    assert home.transfer.add(old) == (0, 0, False)
    assert home.resume("match").sitting.number == 1


def test_a_match_played_on_at_both_places_loses_no_deal(home, away):
    away.take(home)
    home.play_out(next_seed=7)
    away.play_out(next_seed=8)
    away.play_out(next_seed=9)
    further = away.resume("match").sitting
    assert (away.take(home).deals, home.take(away).deals) == (1, 2)
    assert away.take(home) == home.take(away) == (0, 0, False)
    assert home.resume("match").sitting == away.resume("match").sitting == further


def test_an_exam_keeps_its_marks_under_another_id(home, away):
    mark = Mark(deal=0, task="points", given=61, right=False)
    exam = home.begin("exam", seed=3, minutes=6)
    add_mark(home.progress, exam_key(home.games, exam.id), mark)
    away.begin("practice", seed=4, minutes=0)
    away.take(home)
    moved = away.resume("exam").id
    assert moved != exam.id
    assert saved_marks(away.progress, exam_key(away.games, moved)).marks == (mark,)


def test_answers_that_were_read_before_follow_every_change(address, home, now):
    def items():
        return [it.item for it in home.progress.attempts("puzzle")]

    assert items() == ["a", "a", "c"]
    other_server = Progress(open_database(address), home.progress.learner)
    Transfer(other_server).delete()
    for item in "xyz":
        when = {"at": now, "day": now.date()}
        other_server.add_attempt(
            Attempt(source="puzzle", item=item, answer="", correct=True, **when)
        )
    other_server.database.engine.dispose()
    assert items() == ["x", "y", "z"]
    home.answer("d", 9)
    assert items() == ["x", "y", "z", "d"]
    home.transfer.delete()
    assert items() == []


def test_deleting_leaves_no_row_and_spares_other_profiles(home, database, now):
    neighbour = Profile(database, "Neighbour", now)
    neighbour.take(home)
    whole = neighbour.transfer.export()
    home.transfer.delete()
    assert (home.transfer.export(), neighbour.transfer.export()) == (Archive(), whole)
    neighbour.transfer.delete()
    with database.transaction() as db:
        counts = {db.execute(select(func.count()).select_from(it)).scalar() for it in CARRIED}
    assert counts == {0}

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from random import Random

import pytest
from sqlalchemy import func, select

from schafkopf.coach import Strength
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.own_rules.choice import all_tables, last_choice, remember_choice
from schafkopf_tutor.games.own_rules.draft import Draft, keep_draft, open_draft
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.status import pass_cell, standing
from schafkopf_tutor.learning.exam.rehearsal import Mark, add_mark, exam_key, saved_marks
from schafkopf_tutor.learning.exercises.work import Work
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.archive import LISTS
from schafkopf_tutor.store.archive_file import read_archive, write_archive
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Attempt, OwnTable, Progress
from schafkopf_tutor.store.removal import remove_deal
from schafkopf_tutor.store.reviews import DealKey, SavedMistake, Summary
from schafkopf_tutor.store.rows import BATCH, CARRIED
from schafkopf_tutor.store.schema import learners, metadata
from schafkopf_tutor.store.transfer import Transfer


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
        agreement = Agreement(mode=mode, preset="kurz", bots=Strength.EASY)
        return Controller.begin(
            self.games, start_match(agreement, Random(seed)), lambda: self.at(minutes)
        )

    def resume(self, mode):
        return Controller.resume(self.games, self.games.latest(mode)[0], lambda: self.now)

    def play_out(self, next_seed=None):
        controller = self.resume("match")
        sitting = (
            controller.sitting.next_deal(Random(next_seed)) if next_seed else controller.sitting
        )
        while not sitting.deal.is_over:
            sitting = sitting.move(sitting.view.legal_actions()[0])
        data = sitting.current.to_json()
        assert self.games.save(controller.id, controller.revision, sitting.number, data, self.now)

    def file(self):
        return read_archive(write_archive(self.transfer.export())).archive

    def take(self, other):
        return self.transfer.add(other.file())

    def everything(self):
        archive = self.transfer.export()
        return [archive.settings, *(list(getattr(archive, name)) for name in LISTS)]

    def sittings(self):
        return list(self.transfer.export().sittings)

    def listed(self):
        """The records of the deals that count."""
        found = (deal.record for it in self.sittings() for deal in it.deals if it.lists(deal))
        return sorted(found, key=str)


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
    # A class or a party is shared with other learners, so it stays on its server.
    staying = {
        "parties",
        "party_members",
        "slides",
        "votes",
        "duplicates",
        "chairs",
        "duplicate_parties",
        "learners",
        "browsers",
        "classes",
        "pupils",
        "homework",
        "homework_sittings",
        "class_files",
    }
    assert set(metadata.tables) - staying == {table.name for table in CARRIED}
    for table, row in CARRIED.items():
        own = {it.name for it in table.c} - {"id", "learner_id", "sitting_id", "number"}
        assert own <= set(row.model_fields), table.name
    stays_with_the_profile = {"id", "name", "chosen_at", "is_profile", "code"}
    assert set(learners.c.keys()) - stays_with_the_profile == {"settings"}


def test_progress_arrives_whole_and_only_once(home, away):
    assert away.take(home) == (3, 1, True, 0)
    assert away.take(home) == home.take(away) == (0, 0, False, 0)
    assert away.everything() == home.everything()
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
    own = away.begin("match", seed=2, minutes=9)

    assert away.take(home) == (3, 1, True, 0)
    assert away.take(home) == (0, 0, False, 0)
    assert [it.item for it in away.progress.attempts("puzzle")] == ["a", "a", "b", "c"]
    assert standing(away.progress, lesson).passed == {cell.id for cell in lesson.cells[:2]}
    assert away.progress.bookmark("work/puzzle/a/") == solved
    assert (away.progress.settings().pace, away.progress.settings().language) == ("slow", "de")
    tables = {it.name: it.preset for it in away.progress.own_tables()}
    assert tables == {"müller’s": "wirtshaus", "Müller’s (2)": "schafkopf"}
    assert Controller.resume(away.games, own.id, lambda: away.now).sitting == own.sitting
    home.take(away)
    assert sorted(it.preset for it in home.progress.own_tables()) == ["schafkopf", "wirtshaus"]


def test_a_match_comes_back_further_on_and_an_old_file_does_not_undo_that(home, away):
    old = home.file()
    away.take(home)
    away.play_out(next_seed=7)
    assert home.take(away) == (0, 1, True, 0)
    assert home.transfer.add(old) == (0, 0, False, 0)
    assert home.resume("match").sitting.number == 1


def test_a_match_played_on_at_both_places_loses_no_deal(home, away):
    away.take(home)
    home.play_out(next_seed=7)
    away.play_out(next_seed=8)
    away.play_out(next_seed=9)
    further = away.resume("match").sitting
    assert (away.take(home).deals, home.take(away).deals) == (1, 2)
    assert away.take(home) == home.take(away) == (0, 0, False, 0)
    assert len(home.listed()) == 4 and home.listed() == away.listed()
    for profile in (home, away):
        assert sorted(len(it.deals) for it in profile.sittings()) == [2, 3]
    assert home.resume("match").sitting == further


def test_an_unfinished_deal_survives_a_match_that_went_further_elsewhere(home, away):
    away.take(home)
    away.play_out(next_seed=8)
    away.play_out(next_seed=9)
    tab = home.resume("match")
    tab.answer(Answer(command=Button.NEXT), Random(7))
    assert home.take(away).deals == 2
    again = Controller.resume(home.games, tab.id, lambda: home.now)
    assert (again.sitting, again.revision) == (tab.sitting, tab.revision)


def test_an_open_tab_cannot_overwrite_imported_moves(home, away):
    away.take(home)
    away.play_out(next_seed=8)
    tab = home.resume("match")
    assert home.games.save(tab.id, tab.revision, 0, tab.sitting.current.to_json(), home.now)
    home.take(away)
    assert not home.games.save(tab.id, tab.revision + 1, 1, {}, home.now)
    assert home.resume("match").sitting == away.resume("match").sitting


def test_only_deals_that_the_list_shows_are_counted(home, away):
    home.begin("match", seed=5, minutes=7)
    home.begin("practice", seed=6, minutes=8)
    assert read_archive(write_archive(home.transfer.export())).deals == 1
    assert away.take(home).deals == 1
    assert len(away.sittings()) == 3


def test_a_removed_deal_keeps_the_score_and_comes_back_only_from_a_file_that_lists_it(home, away):
    home.play_out(next_seed=7)
    away.take(home)
    before = home.resume("match")
    key = DealKey(before.id, 0)
    remove_deal(home.games, key)
    assert load_stored(home.games, key) is None
    assert home.games.reviews.mistake_keys() == [] and not home.games.reviews.newest(9)
    assert home.resume("match").sitting == before.sitting
    assert away.take(home) == (0, 0, False, 0) and len(away.listed()) == 2
    assert home.take(away) == (0, 1, True, 0)
    assert home.games.reviews.mistake_keys() == ["position"]


def test_nobody_removes_the_deal_of_another(home, database, now):
    before = home.everything()
    remove_deal(Profile(database, "Neighbour", now).games, DealKey(home.resume("match").id, 0))
    assert home.everything() == before


def test_a_chosen_default_stands(home, away):
    away.progress.change_settings(pace="normal")
    away.progress.change_settings(guard=True)
    away.take(home)
    assert away.progress.settings().pace == "normal"


def test_the_choice_and_draft_of_a_table_follow_it_to_its_new_name(home, away):
    table = all_tables(home.progress)["own/Müller’s"]
    remember_choice(home.progress, table)
    keep_draft(home.progress, Draft.of(table))
    home.progress.save_table(OwnTable("Müller’s (2019)", "schafkopf", {"deck": "short"}))
    away.progress.save_table(OwnTable("Müller’s", "wirtshaus", {}))
    away.take(home)
    assert last_choice(away.progress) == ("Müller’s (2)", table.rules)
    assert open_draft(away.progress).replaces == "Müller’s (2)"
    assert len(away.progress.own_tables()) == 3


@pytest.mark.parametrize(
    ("key", "here", "brought", "stands"),
    [
        ("placement/a", {"answers": []}, {"answers": [1, 2]}, "brought"),
        ("bring/entered", {"dealt": [], "seat": 2}, {"dealt": ["EO"]}, "brought"),
        ("bring/entered", {"dealt": ["GO"]}, {"dealt": ["EO", "HO"]}, "here"),
        ("sitting/match", None, {"id": 1}, "here"),
        ("walk", None, {"deal": [1, 0]}, "here"),
    ],
)
def test_which_bookmark_stands(home, away, key, here, brought, stands):
    home.progress.set_bookmark(key, brought)
    if here:
        away.progress.set_bookmark(key, here)
    away.take(home)
    assert away.progress.bookmark(key) == {"here": here, "brought": brought}[stands]


def test_others_write_between_any_two_rows_of_an_export_or_import(home, database, now):
    neighbour, newcomer = (Profile(database, name, now) for name in ("Neighbour", "Newcomer"))

    def interrupted(rows, pool):
        for row in rows:
            pool.submit(neighbour.answer, "meanwhile", 0).result(timeout=10)
            yield row

    with ThreadPoolExecutor(1) as pool:
        archive = home.transfer.export()
        newcomer.transfer.add(
            replace(archive, **{it: interrupted(getattr(archive, it), pool) for it in LISTS})
        )
    assert newcomer.everything() == home.everything()
    assert len(neighbour.progress.attempts("puzzle")) == 6


def test_an_import_that_was_broken_off_is_finished_by_the_next(home, away):
    for _ in range(2 * BATCH):
        home.answer("again", 4)

    def breaking(rows):
        yield from islice(rows, BATCH + 1)
        raise KeyboardInterrupt

    archive = home.file()
    with pytest.raises(KeyboardInterrupt):
        away.transfer.add(replace(archive, attempts=breaking(archive.attempts)))
    assert away.transfer.add(archive) == (BATCH + 3, 1, True, 0)
    assert away.everything() == home.everything()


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
    whole = neighbour.everything()
    home.transfer.delete()
    assert not any(home.everything()) and neighbour.everything() == whole
    neighbour.transfer.delete()
    with database.transaction() as db:
        counts = {db.execute(select(func.count()).select_from(it)).scalar() for it in CARRIED}
    assert counts == {0}

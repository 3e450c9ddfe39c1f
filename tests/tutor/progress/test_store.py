from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select

from schafkopf_tutor.progress.database import REVISION, open_database
from schafkopf_tutor.progress.games import Games
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.names import NameRefusedError
from schafkopf_tutor.progress.progress import Attempt, OwnTable, Progress
from schafkopf_tutor.progress.schema import learners as learners_table
from schafkopf_tutor.progress.schema import metadata
from schafkopf_tutor.progress.visitors import token_from, visitor


def test_the_migrations_give_the_schema(database):
    with database.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert MigrationContext.configure(db).get_current_revision() == REVISION


def test_everything_is_there_after_reopening(address, database, learner, now):
    at = now.astimezone(ZoneInfo("Asia/Tokyo"))
    attempt = Attempt(source="puzzle", item="a", answer="EO", correct=True, at=at, day=at.date())
    progress = Progress(database, learner)
    progress.add_attempt(attempt)
    progress.change_settings(language="de")
    progress.change_settings(pace="slow")
    progress.set_bookmark("lesson/a", {"cell": 1})
    progress.set_bookmark("lesson/a", {"cell": 2})
    progress.save_table(OwnTable("  Zum   Löwen ", "kurz", {"doubling": False}))

    again = Progress(open_database(address), learner)
    assert again.attempts("puzzle") == [attempt]
    assert (again.settings().language, again.settings().pace) == ("de", "slow")
    assert again.bookmark("lesson/a") == {"cell": 2}
    assert again.own_tables() == [OwnTable("Zum Löwen", "kurz", {"doubling": False})]


def test_profiles_keep_apart_and_the_last_chosen_is_current(database, learner, now):
    learners = Learners(database)
    Progress(database, learner).set_bookmark("lesson/a", {"cell": 1})
    Games(database, learner).start({"mode": "match"}, {}, now)
    other = learners.add("'); DROP TABLE learners; --", now + timedelta(seconds=1))
    assert learners.current(now) == other
    assert Progress(database, other.id).bookmark("lesson/a") is None
    assert Games(database, other.id).latest("match") is None
    learners.choose(learner, now + timedelta(seconds=2))
    assert learners.current(now).id == learner


@pytest.mark.parametrize(
    ("name", "why"), [(" \t\0", "name-empty"), ("x" * 41, "name-too-long"), (" OMA", "name-taken")]
)
def test_a_bad_name_is_refused(database, now, name, why):
    learners = Learners(database)
    learners.add("Oma", now)
    with pytest.raises(NameRefusedError) as refused:
        learners.add(name, now)
    assert refused.value.why.id == why
    assert len(learners.all()) == 1


def test_a_save_from_an_old_revision_changes_nothing(database, learner, now):
    games = Games(database, learner)
    sitting = games.start({"mode": "match"}, {"move": 0}, now)
    assert games.save(sitting, 0, 0, {"move": 1}, now)
    assert not games.save(sitting, 0, 0, {"move": 2}, now)
    assert games.load(sitting).deals == [{"move": 1}]


def test_a_visitor_is_known_by_his_token_and_is_no_profile(database, learner, now):
    token, other = token_from(None), token_from("mangled")
    first = visitor(database, token, now + timedelta(days=1))
    assert visitor(database, token_from(token), now) == first
    assert len({learner, first, visitor(database, other, now)}) == 3
    assert Learners(database).current(now).id == learner
    assert [each.id for each in Learners(database).all()] == [learner]
    with database.transaction() as db:
        assert token not in str(db.execute(select(learners_table)).all())


def test_a_learner_cannot_change_anothers_game(database, learner, now):
    sitting = Games(database, learner).start({"mode": "match"}, {"move": 0}, now)
    intruder = Games(database, visitor(database, token_from(None), now))
    assert not intruder.save(sitting, 0, 0, {"move": 1}, now)
    assert Games(database, learner).load(sitting).deals == [{"move": 0}]


def test_servers_that_start_and_write_at_once_agree(address, now):
    token = token_from(None)

    def serve(number):
        database = open_database(address)
        progress = Progress(database, visitor(database, token, now))
        progress.set_bookmark("lesson/a", {"cell": number})
        database.engine.dispose()
        return progress.learner

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(serve, range(4)))) == 1

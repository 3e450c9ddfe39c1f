from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.database import REVISION, open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Attempt, OwnTable, Progress
from schafkopf_tutor.store.schema import metadata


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
    with pytest.raises(RefusedError) as refused:
        learners.add(name, now)
    assert refused.value.why.id == why
    assert len(learners.all()) == 1


def test_the_first_profiles_name_is_taken_until_it_has_another(database, learner, now):
    learners, nameless = Learners(database), ("Me", "Ich")
    with pytest.raises(RefusedError):
        learners.add("ich", now, nameless=nameless)
    learners.rename(learner, "Opa", nameless)
    assert learners.add("Me", now, nameless=nameless).name == "Me"


def test_a_save_from_an_old_revision_changes_nothing(database, learner, now):
    games = Games(database, learner)
    sitting = games.start({"mode": "match"}, {"move": 0}, now)
    assert games.save(sitting, 0, 0, {"move": 1}, now)
    assert not games.save(sitting, 0, 0, {"move": 2}, now)
    assert games.load(sitting).deals == [{"move": 1}]


def test_a_learner_cannot_change_anothers_game(database, learner, now):
    sitting = Games(database, learner).start({"mode": "match"}, {"move": 0}, now)
    intruder = Games(database, Learners(database).add("Anna", now).id)
    assert not intruder.save(sitting, 0, 0, {"move": 1}, now)
    assert Games(database, learner).load(sitting).deals == [{"move": 0}]

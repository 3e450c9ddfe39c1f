"""A database of the first release opens whole."""

from importlib.resources import files
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, func, make_url, select

from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.schema import learners
from schafkopf_tutor.store.visitors import Browser

ROWS = Path(__file__).with_name("revision_1.sql").read_text("utf-8")


@pytest.fixture
def database(address):
    is_file = isinstance(address, Path)
    url = f"sqlite:///{address}" if is_file else make_url(address).set("postgresql+psycopg")
    engine, config = create_engine(url), Config()
    config.set_main_option("script_location", str(files("schafkopf_tutor.store") / "migrations"))
    with engine.begin() as db:
        config.attributes["connection"] = db
        command.upgrade(config, "1")
        for row in ROWS.strip().split(";\n"):
            db.exec_driver_sql(row)
    engine.dispose()
    opened = open_database(address)
    yield opened
    opened.engine.dispose()


def test_profiles_and_cookies_lead_to_what_they_led_to(database, now):
    assert Learners(database).all() == [(1, ""), (2, "Me")]
    assert Learners(database).current(now).id == 2
    assert holdings(database, 1).answers == 1
    a, b, c, d, e = (Browser(database, letter * 43).progress(now) for letter in "abcde")
    assert [attempt.answer for attempt in a.attempts("puzzle")] == ["EO"]
    assert b.bookmark("route") == {"version": 1, "id": "pub"}
    assert c.settings().language == "de"
    assert [table.name for table in d.own_tables()] == ["Löwe"]
    assert Games(database, e.learner).load(1).deals[0]["record"]["seed"] == 0


def test_only_the_visitor_who_did_nothing_is_dropped_and_his_cookie_still_works(database, now):
    with database.transaction() as db:
        assert db.scalar(select(func.count()).select_from(learners)) == 7
    idle = Browser(database, "f" * 43)
    assert idle.learner() is None
    idle.progress(now).set_bookmark("a", {"cell": 1})
    assert idle.progress(now).bookmark("a") == {"cell": 1}

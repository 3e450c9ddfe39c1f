import subprocess
import sys
from queue import Queue

from sqlalchemy import text

from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.live import following, key_of, listen, publish
from tests.support.postgres import empty_postgres

PUBLISHER = """
import sys
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.live import publish
with open_database(sys.argv[1]).transaction() as db:
    publish(db, "news")
"""


def test_only_those_who_follow_a_topic_are_woken_and_only_while_they_do(tmp_path):
    database, woken = open_database(tmp_path / "progress.sqlite"), []
    with (
        following([key_of("news")], lambda: woken.append("news")),
        following([key_of("other")], lambda: woken.append("other")),
        database.transaction() as db,
    ):
        publish(db, "news")
    with database.transaction() as db:
        publish(db, "news")
    assert woken == ["news"]


def test_on_postgresql_another_process_is_heard_also_after_a_cut_connection():
    woken = Queue()
    with empty_postgres() as url, following([key_of("news")], lambda: woken.put(True)):
        database = open_database(f"{url}&application_name=listener")
        listen(database.engine)
        assert woken.get(timeout=30), "once it listens"
        with database.transaction() as db:
            listener = "application_name = 'listener' AND query LIKE 'LISTEN%'"
            db.execute(
                text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listener}")
            )
        assert woken.get(timeout=30), "once it listens again"
        subprocess.run([sys.executable, "-c", PUBLISHER, url], check=True)
        assert woken.get(timeout=30)
        database.engine.dispose()

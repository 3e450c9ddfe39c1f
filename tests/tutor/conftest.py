from datetime import UTC, datetime

import pytest

from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners


@pytest.fixture
def now():
    return datetime(2026, 3, 6, 19, 30, tzinfo=UTC)


@pytest.fixture
def database(tmp_path):
    opened = open_database(tmp_path / "progress.sqlite")
    yield opened
    opened.engine.dispose()


@pytest.fixture
def learner(database, now):
    return Learners(database).current(now).id

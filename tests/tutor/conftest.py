from datetime import UTC, datetime

import pytest

from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress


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


@pytest.fixture
def games(database, learner):
    return Games(database, learner)


@pytest.fixture
def progress(database, learner):
    return Progress(database, learner)

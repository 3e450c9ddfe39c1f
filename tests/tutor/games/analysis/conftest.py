import pytest

from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress


@pytest.fixture
def games(database, learner):
    return Games(database, learner)


@pytest.fixture
def progress(database, learner):
    return Progress(database, learner)

"""Every test of the store runs on SQLite and on PostgreSQL."""

import pytest

from schafkopf_tutor.store.database import open_database
from tests.support.postgres import empty_postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path / "progress.sqlite"
        return
    with empty_postgres() as url:
        yield url


@pytest.fixture
def database(address):
    opened = open_database(address)
    yield opened
    opened.engine.dispose()

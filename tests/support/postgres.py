"""An empty PostgreSQL schema, on the server that ``SCHAFKOPF_TEST_POSTGRES`` names."""

import os
from contextlib import contextmanager
from uuid import uuid4

import psycopg
from sqlalchemy import make_url

from tests.support.needs import missing


@contextmanager
def empty_postgres():
    server = os.environ.get("SCHAFKOPF_TEST_POSTGRES")
    if not server:
        missing("no PostgreSQL; set SCHAFKOPF_TEST_POSTGRES to its URL")
    schema = f"test_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE SCHEMA {schema}")
        url = make_url(server).update_query_dict({"options": f"-csearch_path={schema}"})
        try:
            yield url.render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP SCHEMA {schema} CASCADE")

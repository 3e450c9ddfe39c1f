"""Tells whoever follows a topic that something has changed, in this process and in others.

A notice holds nothing but the topic's key, so whoever gets one has to look for himself.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError

Wake = Callable[[], object]
"""It is called from any thread, and must not block."""

_CHANNEL = "schafkopf_live"
_SECONDS_BETWEEN_TRIES = 1.0
_followers: defaultdict[str, set[Wake]] = defaultdict(set)
_lock = threading.Lock()


def key_of(topic: str) -> str:
    """What browsers get to see, so that a topic may contain a secret."""
    return sha256(topic.encode()).hexdigest()[:32]


def publish(db: Connection, topic: str) -> None:
    """Call this in the transaction that makes the change: then no crash can part the two."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_notify(_CHANNEL, key_of(topic))))
    else:
        # Whoever looks now waits for the end of this transaction, as SQLite allows one at a time.
        _wake([key_of(topic)])


@contextmanager
def following(keys: Iterable[str], wake: Wake) -> Iterator[None]:
    followed = set(keys)
    with _lock:
        for key in followed:
            _followers[key].add(wake)
    try:
        yield
    finally:
        with _lock:
            for key in followed:
                _followers[key].discard(wake)
                if not _followers[key]:
                    del _followers[key]


@cache
def listen(engine: Engine) -> None:
    """From now on this process hears what any process publishes in that database."""
    if engine.dialect.name == "postgresql":
        threading.Thread(target=_keep_listening, args=[engine], daemon=True).start()


def _wake(keys: Iterable[str]) -> None:
    with _lock:
        for wake in {wake for key in keys for wake in _followers.get(key, ())}:
            wake()


def _keep_listening(engine: Engine) -> None:
    import psycopg

    while True:
        try:
            _pass_on_notices(engine)
        except (psycopg.Error, DBAPIError) as error:
            logging.getLogger(__name__).warning("Live updates are interrupted: %s", error)
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _pass_on_notices(engine: Engine) -> None:
    pooled = engine.raw_connection()
    connection = pooled.driver_connection
    assert connection is not None
    pooled.detach()
    with connection:
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        # Anything may have changed while nobody listened.
        _wake(_followers)
        for notice in connection.notifies():
            _wake([notice.payload])

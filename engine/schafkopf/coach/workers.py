"""Sharing work among processes, which neither keep their caller waiting nor outlive it."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError

SharedMap = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

_TASKS_AHEAD = 32
"""For each worker: enough to keep all busy behind a slow task, without holding a million."""
_MOST_ON_WINDOWS = 61


@contextmanager
def workers(count: int) -> Iterator[SharedMap]:
    """A `map` that `count` processes share. Raises `RuleError` if one cannot start, or dies."""
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    context = get_context("spawn")
    with _starting():
        lifeline, held_end = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(count, context, _serve_while_open, (lifeline,))
    # The lifeline closes first, so that the pool does not wait for work that nobody wants.
    with pool, lifeline, held_end:
        try:
            yield partial(_in_order, pool, count * _TASKS_AHEAD)
        except BrokenExecutor as error:
            raise RuleError(Statement("workers.worker-ended")) from error


def _in_order(
    pool: ProcessPoolExecutor, ahead: int, task: Callable[[Any], Any], items: Iterable[Any]
) -> Iterator[Any]:
    pending: deque[Future[Any]] = deque()
    for item in items:
        # The pool starts its processes as tasks arrive.
        with _starting():
            pending.append(pool.submit(task, item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def _starting() -> Iterator[None]:
    try:
        yield
    except (OSError, NotImplementedError) as error:
        raise RuleError(Statement("workers.workers-not-started", cause=str(error))) from error


def _serve_while_open(lifeline: Connection) -> None:
    """Runs in each worker. Ctrl-C is left to the caller, who then closes the lifeline."""

    def end_when_closed() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_when_closed, daemon=True).start()

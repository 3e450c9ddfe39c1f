"""The coach's search for a whole server: a few at a time, and each position once."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from schafkopf.coach import Assessment, assess
from schafkopf.rules.view import View

KEPT_POSITIONS = 64
"""Enough for the hints of several running deals to serve their reviews too."""


class Pool:
    """A search runs on its caller's thread, since the kernels release the interpreter lock."""

    def __init__(self, size: int) -> None:
        self._places = threading.BoundedSemaphore(size)
        self._thread = threading.local()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Waits for a free place."""
        # A thread that waited for a second place could be waiting for itself.
        if getattr(self._thread, "has_place", False):
            yield
            return
        with self._places:
            self._thread.has_place = True
            try:
                yield
            finally:
                self._thread.has_place = False


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


POOL = Pool(cores())


@lru_cache(maxsize=KEPT_POSITIONS)
def assessed(view: View) -> Assessment:
    """The one assessment behind every hint, warning and review of `view`, however long it waits."""
    with POOL.place():
        return assess(view)

"""The coach's search for a whole server: a few at a time, and with fewer samples under load."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

HURRIED = 0.25
"""The share of its usual samples that the coach takes when others are waiting."""


class Pool:
    """A search runs on its caller's thread, since the kernels release the interpreter lock."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._places = threading.BoundedSemaphore(size)
        self._counting = threading.Lock()
        self._held = threading.local()
        self.busy = 0
        """Searches that are running or waiting."""

    @contextmanager
    def place(self) -> Iterator[float]:
        """Waits for a free place, and gives the effort that a search may take there."""
        # A thread that waited for a second place could be waiting for itself.
        if effort := getattr(self._held, "effort", None):
            yield effort
            return
        with self._counting:
            self.busy += 1
            had_to_wait = self.busy > self._size
        try:
            with self._places:
                self._held.effort = HURRIED if had_to_wait else 1.0
                yield self._held.effort
        finally:
            self._held.effort = None
            with self._counting:
                self.busy -= 1


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


POOL = Pool(cores())

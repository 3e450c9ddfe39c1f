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
        self.busy = 0
        """Searches that are running or waiting."""

    @contextmanager
    def place(self) -> Iterator[float]:
        """Waits for a free place, and gives the effort that a search may take there."""
        with self._counting:
            self.busy += 1
            had_to_wait = self.busy > self._size
        try:
            with self._places:
                yield HURRIED if had_to_wait else 1.0
        finally:
            with self._counting:
                self.busy -= 1


POOL = Pool(os.cpu_count() or 1)

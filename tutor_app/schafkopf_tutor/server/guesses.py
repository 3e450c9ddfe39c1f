"""How often a code may be guessed."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from schafkopf_tutor.shared.refusals import RefusedError

PERIOD = 60.0
"""In seconds."""
MOST_FROM_ONE = 10
MOST_FROM_ALL = 100
"""Addresses can be forged. The limit for each only keeps one guesser from using up this one."""

Found = TypeVar("Found")


class Guesses:
    """Only misses count, so a whole class behind one address can enter their codes at once."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._misses: deque[tuple[float, str]] = deque()
        self._lock = Lock()

    def attempt(self, address: str, look_up: Callable[[], Found | None]) -> Found | None:
        """Past a limit, this raises `RefusedError` without looking."""
        with self._lock:
            now = self._clock()
            while self._misses and self._misses[0][0] <= now - PERIOD:
                self._misses.popleft()
            own = sum(guesser == address for _, guesser in self._misses)
            if own >= MOST_FROM_ONE or len(self._misses) >= MOST_FROM_ALL:
                raise RefusedError("code.too-many")
            found = look_up()
            if found is None:
                self._misses.append((now, address))
            return found

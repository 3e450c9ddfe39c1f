"""Reviews finished deals in the background, so that the statistics need no search and no click."""

import logging
import threading
from collections.abc import Hashable

from schafkopf.coach import is_ready
from schafkopf_tutor.learning.mistakes.summary import sum_up
from schafkopf_tutor.shared.search_pool import POOL
from schafkopf_tutor.store.games import Games

_AT_A_TIME = 5
"""Deals of one learner, before the next learner has his turn."""


class Backlog:
    """One thread for a whole server, which runs only while there is something to do."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._line: dict[Hashable, Games] = {}
        self._worker: threading.Thread | None = None

    def catch_up(self, games: Games) -> None:
        """Returns at once. Does nothing while the search is still getting ready."""
        if not is_ready():
            return
        with self._lock:
            self._line.setdefault(games.reviews.owner, games)
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, name="reviews", daemon=True)
                self._worker.start()

    def join(self) -> None:
        if worker := self._worker:
            worker.join()

    def _work(self) -> None:
        while games := self._next():
            try:
                keys = games.reviews.waiting(_AT_A_TIME)
                for key in keys:
                    with POOL.place():
                        sum_up(games, key)
            except Exception:
                logging.getLogger(__name__).exception("Reviewing had to stop.")
            else:
                if len(keys) == _AT_A_TIME:
                    self.catch_up(games)

    def _next(self) -> Games | None:
        with self._lock:
            if not self._line:
                self._worker = None
                return None
            return self._line.pop(next(iter(self._line)))


BACKLOG = Backlog()

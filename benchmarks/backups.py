"""Is every backup whole while another process writes all the time, and how long does that wait?"""

import time
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from schafkopf_tutor.store.backup import back_up
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.veterans import fill

BACKUPS, GAMES = 300, 2000
PAUSE = 0.005
"""Seconds between two moves: far busier than any class."""


def play(path, learner, sitting, started, stop, results):
    games, waits = Games(open_database(path), learner), []
    started.set()
    while not stop.wait(PAUSE):
        revision, began = len(waits), time.monotonic()
        assert games.save(sitting, revision, 0, {"revision": revision + 1}, datetime.now(UTC))
        waits.append(time.monotonic() - began)
    results.put((len(waits), median(waits), max(waits)))


def is_whole(copy, learner, sitting):
    database = open_database(copy)
    games = Games(database, learner)
    saved, count = games.load(sitting), games.reviews.manners().total()
    database.engine.dispose()
    return count == GAMES and saved.deals == [{"revision": saved.revision}]


def main():
    with TemporaryDirectory() as folder:
        path, now = Path(folder) / "progress.sqlite", datetime.now(UTC)
        database = open_database(path)
        learner = Learners(database).add("Veteran", now).id
        fill(Progress(database, learner), GAMES, now)
        sitting = Games(database, learner).start({"mode": "match"}, {"revision": 0}, now)

        context = get_context("spawn")
        started, stop, results = context.Event(), context.Event(), context.Queue()
        arguments = path, learner, sitting, started, stop, results
        context.Process(target=play, args=arguments, daemon=True).start()
        started.wait()
        whole = 0
        for _ in range(BACKUPS):
            copy = back_up(path, path.with_name("copy.sqlite"), now)
            whole += is_whole(copy, learner, sitting)
            copy.unlink()
        stop.set()
        moves, usual, longest = results.get(timeout=60)
        print(f"{whole} of {BACKUPS} backups of {path.stat().st_size / 1e6:.0f} MB are whole")
        print(f"{moves} moves: median {usual * 1000:.0f} ms, most {longest * 1000:.0f} ms")


if __name__ == "__main__":
    main()

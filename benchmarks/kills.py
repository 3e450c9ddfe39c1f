"""Kills the server at random moments, and looks for every move and answer that it acknowledged.

Argument: how many times.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from threading import Timer

from websockets.exceptions import ConnectionClosed

from tests.support.app import App
from tests.support.client import Tab, some_answer
from tests.support.learners import play_move, sit_down, tools

_STORED = (
    "SELECT (SELECT sum(revision) FROM sittings),"
    " (SELECT count(*) FROM attempts WHERE source = 'puzzle')"
)


def position(scene):
    return scene["banner"], [[face["card"] for face in row["cards"]] for row in scene["rows"]]


def until_killed(app, rng):
    """How many moves and answers were acknowledged."""
    moves = answers = 0
    with Tab(app) as game, Tab(app) as puzzle, suppress(ConnectionClosed):
        sit_down(game)
        puzzle.open("puzzles?p=encore")
        assert game.errors == puzzle.errors == []
        killer = Timer(rng.uniform(0, 0.6), app.process.kill)
        while True:
            before, is_over = position(game.scene), not some_answer(game.scene, rng)
            play_move(game, rng)
            moves += not is_over and position(game.scene) != before
            is_done = "again" in tools(puzzle.scene)
            puzzle.answer(**{"choice": "again"} if is_done else some_answer(puzzle.scene, rng))
            answers += not is_done
            # Only now, so that every try has something to lose.
            if moves + answers and killer.ident is None:
                killer.start()
    return moves, answers


def measure(folder, tries):
    """How many steps were acknowledged, and how many of those are missing."""
    rng, stored, acknowledged, lost = Random(0), (0, 0), 0, 0
    for _ in range(tries):
        with App(folder) as app:
            steps = until_killed(app, rng)
        with closing(sqlite3.connect(folder / "progress.sqlite")) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            before, stored = stored, db.execute(_STORED).fetchone()
        acknowledged += sum(steps)
        lost += sum(max(0, a + b - c) for a, b, c in zip(steps, before, stored, strict=True))
    return acknowledged, lost


if __name__ == "__main__":
    tries = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as name:
        print("{} kills: {} steps acknowledged, {} lost".format(tries, *measure(Path(name), tries)))

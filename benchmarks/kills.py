"""Kills the server at random moments, and looks for every move and answer that it acknowledged.

It does so for one who plays and puzzles alone, and for a party of four. Argument: how many times.
"""

import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random
from threading import Timer

from websockets.exceptions import ConnectionClosed

from schafkopf_tutor.games.party.saved import earlier_deals
from schafkopf_tutor.store.database import open_database
from tests.support.app import App
from tests.support.client import Tab, some_answer
from tests.support.guests import Guest, new_tokens, parties_in, seat_visitors, some_move
from tests.support.learners import play_move, sit_down, tools

_KILLS_OF_A_PARTY = 5
"""Too few to finish a match, after which the deals would be counted anew."""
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


def played_until_killed(guests, app, rng):
    """How many moves each player was shown, by player and deal."""
    killer, shown = Timer(rng.uniform(0, 1.5), app.process.kill), {}
    with suppress(ConnectionClosed):
        while True:
            guest = rng.choice(guests).look()
            if move := some_move(guest.scene, rng):
                guest.answer(**move)
            assert guest.errors == []
            number, seen, _ = guest.table["stamp"].split("/")
            shown[guests.index(guest), int(number)] = int(seen)
            if move and killer.ident is None:
                killer.start()
    return shown


def measure_party(folder, tries):
    """How many moves were made, and how many that a player was shown are missing."""
    rng, path = Random(0), folder / "progress.sqlite"
    made = lost = 0
    for seed in range(tries):
        if seed % _KILLS_OF_A_PARTY == 0:
            tokens = new_tokens(4)
            code, before = seat_visitors(path, tokens, seed=seed), 0
        with App(folder, flags=["--shared"]) as app, ExitStack() as stack:
            guests = [stack.enter_context(Guest(app, token, code)) for token in tokens]
            seen = played_until_killed(guests, app, rng)
        database = open_database(path)
        party = parties_in(database).find(code)
        database.engine.dispose()
        deals = [*earlier_deals(party), party.game.deal]
        stored = sum(len(deal.moves) for deal in deals)
        made, before = made + stored - before, stored
        for (player, number), count in seen.items():
            seat = party.game.earlier.seat_of(player, number)
            kept = len(deals[number].view(seat).moves) if number < len(deals) else 0
            lost += max(0, count - kept)
    return made, lost


if __name__ == "__main__":
    tries = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as name:
        print("{} kills: {} steps acknowledged, {} lost".format(tries, *measure(Path(name), tries)))
    with tempfile.TemporaryDirectory() as name:
        made, lost = measure_party(Path(name), tries)
        print(f"{tries} kills of a party: {made} moves made, {lost} shown and lost")

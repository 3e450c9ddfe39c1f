"""The coach of a fixed commit, as a yardstick. It is unpacked from Git and runs in a process."""

import json
import os
import sqlite3
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from schafkopf.cards import parse_card
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Play

COMMIT = "4dc54fb"
_BENCHMARKS = Path(__file__).parent


@cache
def folder():
    """Holds the commit's engine, and the cards that it has chosen so far."""
    path = user_cache_path("schafkopf-tutor", appauthor=False) / f"frozen-{COMMIT}"
    if not path.exists():
        command = ["git", "archive", COMMIT, "engine"]
        archive = subprocess.run(command, cwd=_BENCHMARKS.parent, stdout=subprocess.PIPE)
        if archive.returncode:
            sys.exit(f"The frozen coach needs a Git clone that has the commit {COMMIT}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as draft:
            with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
                files.extractall(Path(draft, path.name), filter="data")
            Path(draft, path.name).rename(path)
    return path


@cache
def _process():
    """It ends with its input, which is when this process ends."""
    return subprocess.Popen(
        [sys.executable, "-P", _BENCHMARKS / "frozen_answers.py"],
        env={**os.environ, "PYTHONPATH": str(folder() / "engine")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


@cache
def _memory():
    memory = sqlite3.connect(folder() / "cards.sqlite", timeout=60, isolation_level=None)
    memory.execute("PRAGMA synchronous = OFF")
    memory.execute("CREATE TABLE IF NOT EXISTS cards (question TEXT PRIMARY KEY, card TEXT)")
    return memory


def ask(question, deal, *arguments):
    """What the function `question` of `frozen_answers.py` returns."""
    record, process = write_record(deal).to_json(), _process()
    print(json.dumps([question, record, arguments]), file=process.stdin, flush=True)
    answer = process.stdout.readline()
    if not answer:
        raise RuntimeError(f"the commit {COMMIT} failed at this deal: {json.dumps(record)}")
    return json.loads(answer)


def _card(deal, seed):
    question = json.dumps([write_record(deal).to_json(), seed], sort_keys=True)
    known = _memory().execute("SELECT card FROM cards WHERE question = ?", [question]).fetchone()
    if known:
        return parse_card(known[0])
    code = ask("card", deal, seed)
    _memory().execute("INSERT OR IGNORE INTO cards VALUES (?, ?)", [question, code])
    return parse_card(code)


def whole_deal(start, view):
    """The deal that `view` shows, which was `start` before its first card and has no Kontra."""
    deal = start
    for move in view.moves:
        if isinstance(move.action, Play):
            deal = deal.apply(Play(move.action.card or start.under)).without_kontra()
    return deal


def player_in(start):
    """The frozen hard level as an arena player, for the cards that follow the deal `start`.

    A record carries the whole deal across, but the player decides on its seat's view of it.
    """

    def player(view, seed):
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return Play(_card(whole_deal(start, view), seed))

    return player

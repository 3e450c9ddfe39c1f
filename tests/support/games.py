"""The reference games in ``../shared/games``, read in place."""

import json
from functools import cache
from pathlib import Path

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
GAMES = ROOT.parent / "shared" / "games"


def games_file(name):
    path = GAMES / name
    if not path.exists():
        missing(f"the reference games are not at ../shared/games/{name}")
    return path


@cache
def rows(name):
    return [json.loads(line) for line in games_file(name).read_text("utf-8").splitlines()]


def deal_of(row=(), **fields):
    """The deal of a record, given as a dict, as keywords, or both."""
    return load_deal(parse_record({**dict(row), **fields}))

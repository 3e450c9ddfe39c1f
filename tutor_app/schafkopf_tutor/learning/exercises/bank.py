"""Decisions for drills. Only the coach can grade one, so they are dealt and proved in advance.

``tools/bank.py`` writes the file.
"""

import json
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

from schafkopf.rules.game import Game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.ruleset import Rules

BANK_VERSION = 1
BANK_FILE = files("schafkopf_tutor.learning.exercises") / "bank.jsonl"


class Entry(NamedTuple):
    about: str
    """The kind of game, such as ``wenz``; empty for any."""
    table: Rules
    fields: dict[str, Any]


@cache
def entries() -> tuple[Entry, ...]:
    tables: dict[str, Rules] = {}
    found = []
    for line in map(json.loads, BANK_FILE.read_text("utf-8").splitlines()):
        fields = line["question"]
        if (key := f"{fields['rules']} {fields['options']}") not in tables:
            tables[key] = load_rules(fields["rules"], fields["options"])
        found.append(Entry(line["about"], tables[key], fields))
    return tuple(found)


def drawn(ask: str, game: Game, rng: Random) -> dict[str, Any]:
    """A question of this kind about such a game, if possible with the same deck.

    It brings its own rules, since its proof holds for those alone.
    """
    fitting = [
        entry
        for entry in entries()
        if entry.fields["ask"] == ask
        and entry.about in ("", game.contract.kind)
        and entry.table.family is game.rules.family
    ]
    fitting = [entry for entry in fitting if entry.table.deck == game.rules.deck] or fitting
    return dict(rng.choice(fitting).fields) if fitting else {}

"""Decisions for drills. Only the coach can grade one, so they are dealt and proved in advance.

``python -m tools.rebuild`` writes the file.
"""

import json
from functools import cache, lru_cache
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
    also: frozenset[str]
    """The `departures` from its table under which the coach has confirmed its proof."""


@cache
def entries() -> tuple[Entry, ...]:
    tables: dict[str, Rules] = {}
    found = []
    for line in map(json.loads, BANK_FILE.read_text("utf-8").splitlines()):
        fields = line["question"]
        if (key := f"{fields['rules']} {fields['options']}") not in tables:
            tables[key] = load_rules(fields["rules"], fields["options"])
        found.append(Entry(line["about"], tables[key], fields, frozenset(line.get("also", ()))))
    return tuple(found)


def departures(table: Rules, other: Rules) -> frozenset[str]:
    """Names for the options that `other` changes, such as ``all_pass=ramsch`` or ``tariff``.

    An option with too many values to try them all has one name for all of them.
    """
    usual, changed = (it.options.model_dump(mode="json") for it in (table, other))

    def named(option: str, value: object) -> str:
        if option == "max_kontras" and value not in (0, 1):
            return f"{option}=more"
        return option if isinstance(value, dict | list) else f"{option}={value}"

    return frozenset(named(it, value) for it, value in changed.items() if value != usual[it])


def drawn(ask: str, game: Game, rng: Random) -> dict[str, Any]:
    """A question of this kind about such a game, to be asked at the game's table.

    If no proof holds there, it brings its own rules, if possible with the same deck.
    """
    if fitting := _holding_at(ask, game.contract.kind, game.rules):
        fields = rng.choice(fitting).fields
        return {name: it for name, it in fields.items() if name not in ("rules", "options")}
    others = _about(ask, game.contract.kind, game.rules)
    others = [entry for entry in others if entry.table.deck == game.rules.deck] or others
    return dict(rng.choice(others).fields) if others else {}


def _about(ask: str, kind: str, table: Rules) -> list[Entry]:
    return [
        entry
        for entry in entries()
        if entry.fields["ask"] == ask
        and entry.about in ("", kind)
        and entry.table.family is table.family
    ]


@lru_cache(maxsize=256)
def _holding_at(ask: str, kind: str, table: Rules) -> list[Entry]:
    return [
        entry
        for entry in _about(ask, kind, table)
        if type(entry.table.options) is type(table.options)
        and departures(entry.table, table) <= entry.also
    ]

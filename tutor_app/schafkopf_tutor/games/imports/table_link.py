"""The code in a link that hands on an own table: its name, its preset and what differs."""

import json

from schafkopf.rules.presets import changed_options, load_rules
from schafkopf_tutor.games.imports.codes import decode, encode
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.store.names import clean_name

TABLE_PARAMETER = "rules"


def table_code(table: ChosenTable) -> str:
    parts = [table.name, table.rules.preset, changed_options(table.rules)]
    return encode(json.dumps(parts, separators=(",", ":"), ensure_ascii=False).encode())


def read_table_code(code: str) -> ChosenTable:
    """Raises `RuleError`."""
    return decode(code, _table)


def _table(body: bytes) -> ChosenTable:
    name, preset, options = json.loads(body)
    return ChosenTable(clean_name(name), load_rules(preset, options))

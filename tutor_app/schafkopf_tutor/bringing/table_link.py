"""The code in a link that hands on an own table: its name, its preset and what differs."""

import json

from schafkopf.rules.presets import changed_options, load_rules
from schafkopf_tutor.bringing.codes import decode, encode
from schafkopf_tutor.progress.names import clean_name
from schafkopf_tutor.tables.choice import ChosenTable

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

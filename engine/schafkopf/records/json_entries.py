"""From the text of one JSON record to its entry."""

import json
from typing import Any

from schafkopf.records.entry import Entry
from schafkopf.records.json_spans import Piece
from schafkopf.records.record import parse_record
from schafkopf.rules.refusals import RuleError, problem

MAX_DIGITS = 40


def json_entry(piece: Piece) -> Entry:
    data = None
    try:
        data = _parse_json(piece)
        record = parse_record(data)
    except RuleError as error:
        id = data.get("id") if isinstance(data, dict) else None
        return Entry(piece.line, id if type(id) in (str, int) else None, error=error)
    return Entry(piece.line, record.id, record)


def _parse_json(piece: Piece) -> Any:
    text = piece.content
    if isinstance(text, RuleError):
        raise text
    try:
        return _JSON.decode(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith(tuple('{["')):
            raise problem("unknown-format", near=text.strip()[:30]) from None
        rest = text[error.pos :].strip()
        if not rest or (error.msg.startswith("Unterminated") and not rest.endswith("}")):
            raise problem("cut-off") from None
        raise problem(
            "not-json",
            line=piece.line + error.lineno - 1,
            column=error.colno + piece.column * (error.lineno == 1),
            near=rest[:20].partition("\n")[0],
        ) from None


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise problem("number-too-long", limit=MAX_DIGITS)
    return int(digits)


def _decimal(digits: str) -> float:
    """Tools that keep numbers in columns write seat 2 as 2.0."""
    whole, _, fraction = digits.partition(".")
    return _whole_number(whole) if set(fraction) == {"0"} else float(digits)


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise problem("field-twice", name=name[:40])
        fields[name] = value
    return fields


_JSON = json.JSONDecoder(object_pairs_hook=_fields, parse_int=_whole_number, parse_float=_decimal)

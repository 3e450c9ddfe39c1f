"""Records from a file or a stream. A bad one is reported with its line, and the rest still load."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from schafkopf.records.decoding import decode, decode_lines
from schafkopf.records.record import Record, parse_record
from schafkopf.records.splitting import MAX_RECORD_LENGTH, Piece, Splitter
from schafkopf.rules.refusals import RuleError, problem

MAX_FILE_MEGABYTES = 10
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
MAX_DIGITS = 40
_CHUNK_BYTES = 64 * 1024
_SNIFFED_CHARACTERS = 1024

RecordId = str | int | None


@dataclass(frozen=True)
class Entry:
    """Either a record or the reason why there is none."""

    line: int
    """Where it starts, counted from 1."""
    id: RecordId = None
    """Also for a bad record, if that much of it could be read."""
    record: Record | None = None
    error: RuleError | None = None

    def record_or_raise(self) -> Record:
        if self.record is None:
            raise self.error or problem("not-a-record")
        return self.record


def read_file(path: Path) -> Iterator[Entry]:
    """Raises `RuleError` at once if the file as a whole cannot be read."""
    try:
        if path.is_dir():
            raise problem("is-a-folder")
        with path.open("rb") as file:
            return read_bytes(file.read(MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise problem("no-such-file") from None
    except OSError as error:
        raise problem("unreadable-file", cause=error.strerror or str(error)) from None


def read_bytes(data: bytes) -> Iterator[Entry]:
    """As `read_file`, for a file's content."""
    if len(data) > MAX_FILE_BYTES:
        raise problem("file-too-large", limit=MAX_FILE_MEGABYTES)
    text = decode(data)
    if "\0" in text[:_SNIFFED_CHARACTERS]:
        raise problem("not-text")
    return _entries(text.split("\n"), Splitter())


def read_stream(stream: BinaryIO) -> Iterator[Entry]:
    """Each entry as soon as its last line has arrived. A stream may be of any length."""
    read = getattr(stream, "read1", stream.read)
    lines = decode_lines(iter(partial(read, _CHUNK_BYTES), b""), longest=MAX_FILE_BYTES)
    return _entries(lines, Splitter(dialogue=not stream.seekable()))


def _entries(lines: Iterable[str | None], splitter: Splitter) -> Iterator[Entry]:
    for number, line in enumerate(lines, start=1):
        if line is None:
            yield from map(_entry, splitter.finish())
            yield Entry(number, error=problem("record-too-long", limit=MAX_RECORD_LENGTH))
        elif not splitter.ignores(line):
            yield from map(_entry, splitter.feed(number, line))
    yield from map(_entry, splitter.finish())


def _entry(piece: Piece) -> Entry:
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

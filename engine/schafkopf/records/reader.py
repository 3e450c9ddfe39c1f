"""Deals from a file or a stream, in any format. A bad one is reported, and the rest still load."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from schafkopf.records.entry import Entry
from schafkopf.records.formats import Sorter
from schafkopf.records.plain_text import decode
from schafkopf.records.stream import Pause, stream_lines
from schafkopf.rules.refusals import RuleError, problem

MAX_FILE_MEGABYTES = 10
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
_CHUNK_BYTES = 64 * 1024
_SNIFFED_CHARACTERS = 1024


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
    return read_text(decode(data))


def read_text(text: str) -> Iterator[Entry]:
    """As `read_file`, for what was typed or pasted."""
    if len(text) > MAX_FILE_BYTES:
        raise problem("file-too-large", limit=MAX_FILE_MEGABYTES)
    # A stray zero byte costs only its own deal.
    if text.count("\0", 0, _SNIFFED_CHARACTERS) > 1:
        raise problem("not-text")
    return _entries(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), Sorter())


def read_stream(stream: BinaryIO) -> Iterator[Entry]:
    """Each entry as soon as its last line has arrived. A stream may be of any length."""
    read, dialogue = getattr(stream, "read1", stream.read), not stream.seekable()
    lines = stream_lines(iter(partial(read, _CHUNK_BYTES), b""), MAX_FILE_BYTES, pauses=dialogue)
    return _entries(lines, Sorter(dialogue))


def _entries(lines: Iterable[str | Pause | RuleError], sorter: Sorter) -> Iterator[Entry]:
    number = 0
    for line in lines:
        if isinstance(line, Pause):
            yield from sorter.pause()
            continue
        number += 1
        if isinstance(line, RuleError):
            yield from sorter.finish()
            yield Entry(number, error=line)
        elif not sorter.ignores(line):
            yield from sorter.feed(number, line)
    yield from sorter.finish()

"""From bytes, however an editor saved them, to plain text."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ftfy import guess_bytes


def decode(data: bytes) -> str:
    """Line by line, so that a line which another editor added does not garble the others."""
    return "\n".join(map(decode_line, re.split(rb"\r\n?|\n", b"".join(narrow([data])))))


def decode_line(line: bytes) -> str:
    # Files that were joined end to end have a byte order mark at the start of each part.
    return guess_bytes(line.replace(codecs.BOM_UTF8, b"").lstrip(codecs.BOM_UTF16))[0]


def narrow(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """UTF-16 and UTF-32 as UTF-8, so that the bytes can be cut into lines."""
    rest = iter(chunks)
    first = next(rest, b"")
    whole, form = chain([first], rest), json.detect_encoding(first)
    if form.startswith("utf-8"):
        return whole
    return map(str.encode, codecs.iterdecode(whole, form, "replace"))

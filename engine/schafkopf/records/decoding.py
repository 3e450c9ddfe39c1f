"""From the bytes of a file, however an editor saved them, to plain text."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

_MARKS = (
    # UTF-32 comes first: its little-endian mark begins with that of UTF-16.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_BYTE_ORDER_MARK = "\ufeff"
_SNIFFED_BYTES = 64


class Pause:
    """Every line that has arrived has been given, and no further one has begun."""


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the start of a file shows it: by a mark, or by its zero bytes."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:_SNIFFED_BYTES]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if 4 * max(even, odd) <= len(start):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32 or Windows-1252, with ``\\n`` line ends. Never fails."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    elif data.isascii():
        text = data.decode()
    else:
        # Line by line, so that one line added by another editor does not garble the others.
        text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    # Files that were joined end to end have a mark at the start of each part.
    return re.sub(r"\r\n?", "\n", text).replace(_BYTE_ORDER_MARK, "")


def decode_lines(
    chunks: Iterable[bytes], longest: int, pauses: bool = False
) -> Iterator[str | Pause | None]:
    """Each line as soon as its end has arrived; None for one of more than `longest` bytes."""
    line, after_return, skipping = bytearray(), False, False
    for chunk in _narrowed(chunks):
        # A CRLF may be torn apart between two chunks.
        parts = chunk.removeprefix(b"\n" * after_return).splitlines(keepends=True)
        after_return = chunk.endswith(b"\r") if chunk else after_return
        for part in parts:
            line += b"" if skipping else part
            if len(line) > longest:
                line, skipping = bytearray(), True
                yield None
            if part.endswith((b"\r", b"\n")):
                if not skipping:
                    yield decode(bytes(line.rstrip(b"\r\n")))
                line, skipping = bytearray(), False
        if pauses and not line:
            yield Pause()
    if line:
        yield decode(bytes(line))


def _narrowed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The chunks, turned into UTF-8 if they come in a wide encoding."""
    rest = iter(chunks)
    first = next(rest, b"")
    whole = chain([first], rest)
    if encoding := wide_encoding(first):
        return (text.encode() for text in codecs.iterdecode(whole, encoding, errors="replace"))
    return whole


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")

"""From the bytes of a file or a stream, however an editor saved them, to plain text."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

import chardet

from schafkopf.rules.refusals import RuleError, problem

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NARROW = ("utf-8", "utf-8-sig", "cp1252")
_ENOUGH_BYTES = 1024


class Pause:
    """Every line that has arrived has been given, and no further one has begun."""


def decode(data: bytes) -> str:
    """The text, as `tidy_text` gives it. Raises `RuleError` if the bytes are none."""
    encoding = _encoding(data)
    if encoding is None:
        raise problem("not-text")
    return tidy_text(data.decode(encoding, "replace"))


def _encoding(data: bytes, among: tuple[str, ...] = (*_NARROW, *_WIDE)) -> str | None:
    found = chardet.detect(
        data, include_encodings=among, max_bytes=len(data) + 1, compat_names=False
    )
    return found["encoding"]


def tidy_text(text: str) -> str:
    """With ``\\n`` line ends, and without the byte order marks of files joined end to end."""
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")


def decode_lines(
    chunks: Iterable[bytes], longest: int, pauses: bool = False
) -> Iterator[str | Pause | RuleError]:
    """Each line as soon as its end has arrived, or why it cannot be read."""
    begun, after_return, skipping = bytearray(), False, False
    for chunk in _narrowed(chunks):
        # A CRLF may be torn apart between two chunks.
        parts = (chunk.removeprefix(b"\n") if after_return else chunk).splitlines(keepends=True)
        after_return = chunk.endswith(b"\r") if chunk else after_return
        whole: list[bytes] = []
        for part in parts:
            begun += b"" if skipping else part
            if len(begun) > longest:
                yield from _lines(whole)
                whole, begun, skipping = [], bytearray(), True
                yield problem("record-too-long", limit=longest)
            if part.endswith((b"\r", b"\n")):
                if not skipping:
                    whole.append(bytes(begun.rstrip(b"\r\n")))
                begun, skipping = bytearray(), False
        yield from _lines(whole)
        if pauses and not begun:
            yield Pause()
    if begun:
        yield from _lines([bytes(begun)])


def _lines(lines: list[bytes]) -> list[str]:
    """Decoded together, which is much faster. Junk among them costs only its own line."""
    data = b"\n".join(lines)
    text = data.decode(_encoding(data, _NARROW) or "utf-8", "replace")
    return tidy_text(text).split("\n") if lines else []


def _narrowed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The chunks in an encoding whose line ends are single bytes."""
    rest, head = iter(chunks), b""
    for chunk in rest:
        head += chunk
        if len(head) >= _ENOUGH_BYTES or b"\n" in chunk or b"\r" in chunk:
            break
    whole, encoding = chain([head], rest), _encoding(head)
    if encoding in _WIDE:
        return (text.encode() for text in codecs.iterdecode(whole, encoding, "replace"))
    return whole

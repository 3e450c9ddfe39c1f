"""From the bytes of a file or a stream, however an editor saved them, to plain text."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

import chardet

from schafkopf.rules.refusals import RuleError, problem

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", *_WIDE)
_ENOUGH_BYTES = 1024


class Pause:
    """Every line that has arrived has been given, and no further one has begun."""


def decode(data: bytes) -> str:
    """The text, as `tidy_text` gives it. Raises `RuleError` if the bytes are none."""
    encoding = _encoding(data)
    if encoding is None:
        raise problem("not-text")
    return tidy_text(data.decode(encoding, "replace"))


def _encoding(data: bytes) -> str | None:
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    return found["encoding"]


def tidy_text(text: str) -> str:
    """With ``\\n`` line ends, and without the byte order marks of files joined end to end."""
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")


def decode_lines(
    chunks: Iterable[bytes], longest: int, pauses: bool = False
) -> Iterator[str | Pause | RuleError]:
    """Each line as soon as its end has arrived, or why it cannot be read."""
    line, after_return, skipping = bytearray(), False, False
    for chunk in _narrowed(chunks):
        # A CRLF may be torn apart between two chunks.
        parts = (chunk.removeprefix(b"\n") if after_return else chunk).splitlines(keepends=True)
        after_return = chunk.endswith(b"\r") if chunk else after_return
        for part in parts:
            line += b"" if skipping else part
            if len(line) > longest:
                line, skipping = bytearray(), True
                yield problem("record-too-long", limit=longest)
            if part.endswith((b"\r", b"\n")):
                if not skipping:
                    yield _line(line)
                line, skipping = bytearray(), False
        if pauses and not line:
            yield Pause()
    if line:
        yield _line(line)


def _line(data: bytearray) -> str | RuleError:
    try:
        return decode(bytes(data.rstrip(b"\r\n")))
    except RuleError as error:
        return error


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

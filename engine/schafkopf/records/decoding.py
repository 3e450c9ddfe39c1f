"""From the bytes of a file or a stream, however an editor saved them, to plain text."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from charset_normalizer import CharsetMatch, from_bytes

from schafkopf.rules.refusals import RuleError, problem

_NARROW = ("utf_8", "cp1252", "latin_1")
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")
_MOST_MESS = 0.4
"""Twice the library's default, since card codes do not look like words."""
_ENOUGH_BYTES = 1024
_WIDEST_CHARACTER = 4


class Pause:
    """Every line that has arrived has been given, and no further one has begun."""


def _match(data: bytes, encodings: Sequence[str] = (*_NARROW, *_WIDE)) -> CharsetMatch | None:
    return from_bytes(
        data, threshold=_MOST_MESS, cp_isolation=list(encodings), preemptive_behaviour=False
    ).best()


def decode(data: bytes) -> str:
    """The text, as `tidy_text` gives it. Raises `RuleError` if the bytes are none."""
    match = _match(data)
    if match is None:
        raise problem("not-text")
    return tidy_text(str(match))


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


def _lines(lines: list[bytes]) -> Sequence[str | RuleError]:
    """Together, since a single line says little about its encoding."""
    if not lines:
        return ()
    match = _match(b"\n".join(lines), _NARROW)
    return tidy_text(str(match)).split("\n") if match else [problem("not-text")] * len(lines)


def _narrowed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The chunks in an encoding whose line ends are single bytes."""
    rest, head = iter(chunks), b""
    for chunk in rest:
        head += chunk
        if len(head) >= _ENOUGH_BYTES or b"\n" in chunk or b"\r" in chunk:
            break
    whole = chain([head], rest)
    match = _match(head[: len(head) - len(head) % _WIDEST_CHARACTER])
    if match and match.encoding in _WIDE:
        return (text.encode() for text in codecs.iterdecode(whole, match.encoding, "replace"))
    return whole

"""The lines of a stream, each as soon as its end has arrived."""

from collections.abc import Iterable, Iterator

from schafkopf.records.plain_text import decode_line, narrow
from schafkopf.rules.refusals import RuleError, problem


class Pause:
    """Every line that has arrived has been given, and no further one has begun."""


def stream_lines(
    chunks: Iterable[bytes], longest: int, pauses: bool = False
) -> Iterator[str | Pause | RuleError]:
    """A line of more than `longest` bytes is refused before it ends, and then skipped."""
    line, after_return, skipping = bytearray(), False, False
    for chunk in narrow(chunks):
        # A CRLF may be torn apart between two chunks.
        parts = (chunk.removeprefix(b"\n") if after_return else chunk).splitlines(keepends=True)
        after_return = chunk.endswith(b"\r") if chunk else after_return
        for part in parts:
            if not skipping:
                line += part
            if len(line) > longest:
                line, skipping = bytearray(), True
                yield problem("record-too-long", limit=longest)
            if part.endswith((b"\r", b"\n")):
                if not skipping:
                    yield decode_line(bytes(line.rstrip(b"\r\n")))
                line, skipping = bytearray(), False
        if pauses and not line:
            yield Pause()
    if line:
        yield decode_line(bytes(line))

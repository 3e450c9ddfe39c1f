"""The two ways to print an answer: for people, and as JSON Lines."""

import io
import json
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from schafkopf.records.entry import RecordId


class Row(NamedTuple):
    text: str
    style: str = ""
    """A rich style, such as "bold"."""


class Answer(NamedTuple):
    fields: dict[str, Any]
    """The JSON line, without the id."""
    rows: Callable[[], Iterable[Row]]
    """The same for people, worded only when wanted. The first row is the heading."""


class Fault(NamedTuple):
    id: RecordId
    file: str
    line: int | None
    code: str
    message: str


class Output(Protocol):
    def answer(self, id: RecordId, place: str, answer: Answer) -> None: ...

    def fault(self, fault: Fault) -> None: ...


class JsonOutput:
    """Flushes every line, so that another program can wait for it."""

    def answer(self, id: RecordId, place: str, answer: Answer) -> None:
        print(json.dumps({"id": id, **answer.fields}), flush=True)

    def fault(self, fault: Fault) -> None:
        error = fault._asdict()
        print(json.dumps({"id": error.pop("id"), "error": error}), flush=True)


class PeopleOutput:
    def __init__(self) -> None:
        from rich.console import Console

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # An old Windows code page lacks some of our signs.
                stream.reconfigure(errors="replace")
        self._out, self._err = Console(soft_wrap=True), Console(soft_wrap=True, stderr=True)

    def answer(self, id: RecordId, place: str, answer: Answer) -> None:
        from rich.text import Text

        heading, *rows = answer.rows()
        name = place if id is None else printable(str(id))
        body = ((f"\n  {row.text}", row.style) for row in rows)
        self._out.print(Text.assemble((f"{name}: {heading.text}", "bold"), *body, "\n"))

    def fault(self, fault: Fault) -> None:
        from rich.text import Text

        place = fault.file + (f":{fault.line}" if fault.line else "")
        place += "" if fault.id is None else f" ({fault.id})"
        self._err.print(Text.assemble((printable(f"{place}: "), "red"), printable(fault.message)))


def output_for(as_json: bool) -> Output:
    return JsonOutput() if as_json else PeopleOutput()


def printable(text: str) -> str:
    """Without the control characters by which a file could steer the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)

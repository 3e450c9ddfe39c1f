"""Finding the records in a text: one a line, spread over several lines, or in a JSON array.

Only brackets and indentation are looked at, so a broken record costs nothing but itself.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from schafkopf.rules.refusals import RuleError, problem

MAX_RECORD_LENGTH = 100_000
MAX_DEPTH = 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_BRACKETS = frozenset("[]{}")
_SEPARATORS = re.compile(r"[\s,]*+")
REMARK = re.compile(r"\s*+(?:#|//|```)")
"""A comment line, or the fence around text that was copied from a Markdown page."""
_ARRAY_START = re.compile(r"\[\s*+(?=\{|$)")
_RECORD_ENDS = re.compile(r"[\s,]*+(?:[{\]]|$)")
_ONLY_OPENS = re.compile(r"\{\s*+")


class Piece(NamedTuple):
    """What should be one record, and where it starts."""

    line: int
    column: int
    content: str | RuleError
    """Its text, or the limit that it breaks."""


class Splitter:
    """Takes lines one by one, and gives each piece as soon as it is complete.

    In a `dialogue` the writer waits for an answer to each line. There a record continues on the
    next line only if its opening bracket stands alone, as in pretty-printed JSON.
    """

    def __init__(self, dialogue: bool = False) -> None:
        self._dialogue = dialogue
        self._in_array = False
        self._start: tuple[int, int] | None = None
        """The line and column of the open record."""
        self._is_pretty = False
        """Its opening bracket ends its first line."""
        self._parts: list[str] = []
        self._length = self._depth = 0
        self._refused = False
        """The open record has broken a limit, and the rest of it is skipped."""

    @property
    def is_idle(self) -> bool:
        return self._start is None and not self._in_array

    def ignores(self, line: str) -> bool:
        """Whether `feed` would make nothing of `line`. Much faster, for millions of such lines."""
        if self._refused:
            return self._is_pretty and _BRACKETS.isdisjoint(line)
        return self._start is None and not line.strip()

    def feed(self, number: int, line: str) -> Iterator[Piece]:
        if REMARK.match(line):
            line = ""
        if self._start and self._begins_another(line, self._start[1]):
            yield from self.finish()
        at = 0
        while self._start or (at := self._skip_between_records(line, at)) < len(line):
            if self._start is None:
                if line[at] != "{":
                    yield self._stray(number, line, at)
                    return
                self._start = (number, at)
                self._is_pretty = bool(_ONLY_OPENS.fullmatch(line, at))
            end, too_deep = self._scan(line, at)
            yield from self._take(line[at:end], too_deep)
            if self._depth > 0:
                if self._dialogue and not self._is_pretty:
                    yield from self.finish()
                return
            yield from self.finish()
            at = end

    def finish(self) -> Iterator[Piece]:
        """The open record, complete or not."""
        start, parts, refused = self._start, self._parts, self._refused
        self._start, self._parts, self._length, self._depth, self._refused = None, [], 0, 0, False
        if start and not refused:
            yield Piece(*start, "\n".join(parts))

    def _begins_another(self, line: str, column: int) -> bool:
        """Whether `line` is no further in than the open record, and cannot carry it on."""
        first = line[: column + 1].lstrip()[:1]
        return first == "{" or (not self._is_pretty and first not in ("", *'"]},'))

    def _skip_between_records(self, line: str, at: int) -> int:
        while (at := _end_of(_SEPARATORS, line, at)) < len(line):
            if self._in_array and line[at] == "]":
                self._in_array = False
            elif not self._in_array and _ARRAY_START.match(line, at):
                self._in_array = True
            else:
                break
            at += 1
        return at

    def _scan(self, line: str, at: int) -> tuple[int, bool]:
        """Where the open record's share of `line` ends, and whether it is nested too deeply."""
        for token in _STRING_OR_BRACKET.finditer(line, at):
            self._depth += (token[0] in "[{") - (token[0] in "]}")
            if self._depth > MAX_DEPTH:
                return len(line), True
            if self._depth == 0:
                # After a stray closing bracket, half a record must not pass for a whole one.
                return token.end() if _RECORD_ENDS.match(line, token.end()) else len(line), False
        return len(line), False

    def _take(self, text: str, too_deep: bool) -> Iterator[Piece]:
        if self._refused or self._start is None:
            return
        self._parts.append(text)
        self._length += len(text) + 1
        if error := _broken_limit(self._length, too_deep):
            self._refused = True
            yield Piece(*self._start, error)

    def _stray(self, number: int, line: str, at: int) -> Piece:
        """The rest of a line that opens no record."""
        _, too_deep = self._scan(line[: at + MAX_RECORD_LENGTH], at)
        self._depth = 0
        return Piece(number, at, _broken_limit(len(line) - at, too_deep) or line[at:])


def _end_of(pattern: re.Pattern[str], line: str, at: int) -> int:
    found = pattern.match(line, at)
    return found.end() if found else at


def _broken_limit(length: int, too_deep: bool) -> RuleError | None:
    if too_deep:
        return problem("nested-too-deep", limit=MAX_DEPTH)
    if length > MAX_RECORD_LENGTH:
        return problem("record-too-long", limit=MAX_RECORD_LENGTH)
    return None

"""Walking through a JSON text that is too large to parse at once."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class NotJsonError(ValueError):
    def __init__(self, line: int, column: int) -> None:
        super().__init__(line, column)
        self.line, self.column = line, column


class TooLongError(ValueError):
    """A value has more characters than the stream takes at once."""


class JsonStream:
    """`members` and `items` stop before each value. The caller reads it, or walks through it."""

    def __init__(self, read: Callable[[int], str], longest: int) -> None:
        self._read, self._longest = read, longest
        self._text, self._at, self._is_all_read = "", 0, False
        self._line, self._column = 1, 1
        """Where `_text` begins."""

    def members(self) -> Iterator[str]:
        """The names in an object."""
        for _ in self._between("{", "}"):
            if self._peek() != '"':
                raise self._fault(self._at)
            name = self.value()
            self._expect(":")
            yield name

    def items(self) -> Iterator[None]:
        return self._between("[", "]")

    def value(self) -> Any:
        self._peek()
        last = self._at + self._longest
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            runs_on = error.msg.startswith("Unterminated") and not self._is_all_read
            if runs_on or error.pos > last:
                raise TooLongError from None
            raise self._fault(error.pos) from None
        if self._at > last:
            raise TooLongError
        return value

    def end(self) -> None:
        if self._peek():
            raise self._fault(self._at)

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self._peek() != closing:
            yield
            while self._peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, sign: str) -> None:
        if self._peek() != sign:
            raise self._fault(self._at)
        self._at += 1

    def _peek(self) -> str:
        """The next character that is no space, with the longest value's worth of text after it."""
        while True:
            spaces = _SPACE.match(self._text, self._at)
            assert spaces is not None
            self._at = spaces.end()
            if self._is_all_read or len(self._text) - self._at > self._longest:
                return self._text[self._at : self._at + 1]
            more = self._read(self._longest)
            self._line, self._column = self._place(self._at)
            self._text, self._at, self._is_all_read = self._text[self._at :] + more, 0, not more

    def _place(self, at: int) -> tuple[int, int]:
        if lines := self._text.count("\n", 0, at):
            return self._line + lines, at - self._text.rindex("\n", 0, at)
        return self._line, self._column + at

    def _fault(self, at: int) -> NotJsonError:
        return NotJsonError(*self._place(at))

"""Telling a comment from a text's own ``#``. For YAML, ``rule #1`` ends after "rule"."""

import re
from typing import NamedTuple

TEXT_KEYS = frozenset(
    ("title", "summary", "track", "say", "then", "label", "nudge", "story", "idea")
) | {"text", "right", "wrong", "answer", "reply", "because", "en", "de", "french"}

_NUMBER = re.compile(r" #\d")
_COMMENT = re.compile(r"(?<=\s)#(?!\d)")
_CLOSE_COMMENT = re.compile(r"(?<=\S) (#.*)")


class Remainder(NamedTuple):
    """What YAML drops from a line of an unquoted text."""

    words: str
    """Those that belong to the text."""
    doubtful: str
    """A comment so close to the text that the author may have meant it as more of it."""


def remainder(line: str, column: int) -> Remainder:
    """Of `line` from `column` on. A ``#`` and a digit, one space after a word, is no comment."""
    end = column
    if _NUMBER.match(line, column):
        comment = _COMMENT.search(line, column)
        end = len(line[: comment.start() if comment else None].rstrip())
    close = _CLOSE_COMMENT.match(line, end)
    return Remainder(line[column:end], close[1] if close else "")

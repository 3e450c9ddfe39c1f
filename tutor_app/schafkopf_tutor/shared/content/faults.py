"""What can be wrong with a content file."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from schafkopf.rules.facts import Fact, Statement

Keys = tuple[str | int, ...]
"""The way to a value: mapping keys and list positions."""


@dataclass(frozen=True)
class Fault:
    file: Path
    line: int
    why: Statement


class ContentError(ValueError):
    """Raised by validators. `at` leads from the value being checked to the culprit."""

    def __init__(self, why: Statement, at: Keys = ()) -> None:
        super().__init__(why.key)
        self.why, self.at = why, at


def content_error(key: str, /, *at: str | int, **facts: Fact) -> ContentError:
    return ContentError(Statement(key, **facts), at)


def invalid(code: str, /, *at: str | int, **facts: Fact) -> ContentError:
    """For the common faults, which stand in ``content.yaml``."""
    return content_error(f"content.{code}", *at, **facts)


def clipped(value: object) -> str:
    text = " ".join(str(value)[:200].split())
    return text if len(text) <= 40 else text[:39] + "…"


def suggestion(name: object, known: Iterable[str], otherwise: Statement | None = None) -> Statement:
    """The near miss among `known`; or else `otherwise`, or all of them."""
    names = {each.lower(): each for each in known}
    if close := get_close_matches(clipped(name).lower(), names, n=1):
        return Statement("problem.did-you-mean", name=names[close[0]])
    return otherwise or Statement("problem.known-names", names=tuple(names.values()))

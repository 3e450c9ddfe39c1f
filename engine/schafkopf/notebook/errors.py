"""The errors of the public API, in the user's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from schafkopf.records.replay import explain
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording


class SchafkopfError(ValueError):
    """Input that cannot be used. The message says why; `code` names the cause for programs."""

    # Tracebacks then show the name by which the error is caught.
    __module__ = "schafkopf"

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class IllegalMoveError(SchafkopfError):
    """A move that the rules forbid. `code` names the rule, such as ``follow-suit``."""

    __module__ = "schafkopf"


@contextmanager
def worded(words: Wording, place: str = "") -> Iterator[None]:
    """Turns the engine's errors, which hold only facts, into ones that a person can read."""
    try:
        yield
    except RuleError as error:
        why = words.say(explain(error))
        raise SchafkopfError(f"{place}: {why}" if place else why, error.code) from None

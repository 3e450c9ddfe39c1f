"""Names that users type, for profiles and for their own tables."""

import unicodedata

from schafkopf.rules.facts import Statement

MAX_NAME = 40


class NameRefusedError(ValueError):
    def __init__(self, why: Statement) -> None:
        super().__init__(why.key)
        self.why = why


def one_line(typed: str) -> str:
    """Without stray spaces or control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()


def clean_name(typed: str) -> str:
    """The name as `one_line`. Raises `NameRefusedError`."""
    name = one_line(typed)
    if not name:
        raise NameRefusedError(Statement("store.name-empty"))
    if len(name) > MAX_NAME:
        raise NameRefusedError(Statement("store.name-too-long", most=MAX_NAME))
    return name

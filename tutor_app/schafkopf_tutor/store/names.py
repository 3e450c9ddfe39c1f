"""Names that users type, for profiles and for their own tables."""

import unicodedata

from schafkopf.rules.facts import Statement

MAX_NAME = 40


class NameRefusedError(ValueError):
    def __init__(self, why: Statement) -> None:
        super().__init__(why.key)
        self.why = why


def clean_name(typed: str) -> str:
    """The name without stray spaces or control characters. Raises `NameRefusedError`."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if not name:
        raise NameRefusedError(Statement("store.name-empty"))
    if len(name) > MAX_NAME:
        raise NameRefusedError(Statement("store.name-too-long", most=MAX_NAME))
    return name

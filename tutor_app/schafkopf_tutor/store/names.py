"""Names that users type: their own, and those of their tables, classes and studies."""

import unicodedata

from schafkopf_tutor.shared.refusals import RefusedError

MAX_NAME = 40
_JOINER = "\N{ZERO WIDTH JOINER}"
"""Emoji need it. Other invisible signs could disguise a name, or turn a sentence around."""


def one_line(typed: str) -> str:
    """Without stray spaces, control characters or invisible signs."""
    words = ("".join(filter(_is_shown, word)).strip(_JOINER) for word in typed.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def clean_name(typed: str) -> str:
    """The name as `one_line`. Raises `RefusedError`."""
    name = one_line(typed)
    if not name:
        raise RefusedError("store.name-empty")
    if len(name) > MAX_NAME:
        raise RefusedError("store.name-too-long", most=MAX_NAME)
    return name


def _is_shown(sign: str) -> bool:
    return sign == _JOINER or unicodedata.category(sign) not in ("Cc", "Cf", "Cs")

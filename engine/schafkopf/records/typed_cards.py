"""Cards as people type them: ``EO``, ``Q♣``, ``Th``, ``Herz Sau``, ``queen of clubs``."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Pattern
from schafkopf.records.card_names import (
    FRENCH_CODES,
    GERMAN_CODES,
    HALF_NAMES,
    SIGNS,
    meanings,
    plain,
)
from schafkopf.rules.facts import Statement

_QUOTED = 30
_LONGEST_NAME = 3
"""In words: "queen of clubs", "die blaue Sau"."""
_BREAKS = r",;|/.\[\]()\"'„“”‘’"
_WORD = re.compile(rf"[{SIGNS}]\ufe0f?|[{_BREAKS}]|[^\s{SIGNS}{_BREAKS}]+")
_FILLER = re.compile(rf"[{_BREAKS}]?|the|and|der|die|das|den|und|[&+]")
_SCHELLEN_OR_SPADES = {
    code: (FRENCH_CODES[code], card)
    for code, card in GERMAN_CODES.items()
    if FRENCH_CODES.get(code, card) != card
}
_CODES = frozenset(GERMAN_CODES | FRENCH_CODES)
_ONLY_GERMAN = GERMAN_CODES.keys() - FRENCH_CODES.keys()
_ONLY_FRENCH_SUIT_FIRST = {code for code in FRENCH_CODES if code[0] in "cshd"} - GERMAN_CODES.keys()

_plain = lru_cache(maxsize=1024)(plain)


class TypedCard(NamedTuple):
    """With neither `card` nor `doubt`, the text is no card at all."""

    text: str
    card: Card | None = None
    doubt: Statement | None = None
    """Why this name of a card cannot be used: it has two meanings, or is in no deck."""


def typed_cards(text: str, pattern: Pattern = "german", *, beside: str = "") -> list[TypedCard]:
    """What `text` lists, in order. It never fails; the caller limits its length.

    A leading S, as in ``SK``, is Schellen or spades. Other suit-first codes in `text` and in what
    was typed `beside` it decide that. Without any, it is Schellen for someone who looks at the
    German `pattern`, and in doubt for the French. Files are read as German at every table.
    """
    found = _names(text)
    names = {name for _, name in found}
    if beside and not names.isdisjoint(_SCHELLEN_OR_SPADES):
        names.update(name for _, name in _names(beside))
    is_german = not names.isdisjoint(_ONLY_GERMAN)
    is_french = not names.isdisjoint(_ONLY_FRENCH_SUIT_FIRST)
    cards = []
    for typed, name in found:
        meant = meanings().get(name)
        if both := _SCHELLEN_OR_SPADES.get(name):
            if is_french:
                meant = both if is_german else both[:1]
            elif pattern == "french" and not is_german:
                meant = both
        cards.append(_judged(typed, meant, "french" if both else pattern))
    return cards


def _judged(text: str, meant: Cards | None, pattern: Pattern) -> TypedCard:
    if meant is None:
        return TypedCard(text)
    if len(meant) == 1:
        return TypedCard(text, meant[0])
    value = text[:_QUOTED]
    if not meant:
        return TypedCard(text, doubt=Statement("problem.foreign-card", value=value))
    codes = tuple(card.code(pattern) for card in meant)
    doubt = Statement("problem.ambiguous-card", value=value, cards=meant, codes=codes)
    return TypedCard(text, doubt=doubt)


def _names(text: str) -> list[tuple[str, str]]:
    """Each card's words as they were typed, and as `meanings` would have them."""
    # Nearly every text is a list of codes, and files hold thousands of them.
    codes = text.lower().split()
    if _CODES.issuperset(codes):
        return list(zip(text.split(), codes, strict=True))
    return list(_names_in_words(text))


def _names_in_words(text: str) -> Iterator[tuple[str, str]]:
    text = unicodedata.normalize("NFKC", text)
    spans = [word.span() for word in _WORD.finditer(text) if _plain(word[0])]
    words = [_plain(text[start:end]) for start, end in spans]
    at = 0
    while at < len(words):
        end = _end_of_name(words, at)
        if end is None and _FILLER.fullmatch(words[at]):
            at += 1
            continue
        end = end or _end_of_unknown(words, spans, at)
        yield text[spans[at][0] : spans[end - 1][1]], "".join(words[at:end])
        at = end


def _end_of_name(words: list[str], at: int) -> int | None:
    known = meanings()
    for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
        if "".join(words[at:end]) in known:
            return end
    return None


def _end_of_unknown(words: list[str], spans: list[tuple[int, int]], at: int) -> int:
    """So that an error quotes "queen of clbs" or "X♣" whole."""
    end = at + 1
    while end < min(at + _LONGEST_NAME, len(words)) and not _FILLER.fullmatch(words[end]):
        is_attached = spans[end - 1][1] == spans[end][0]
        if not is_attached and (words[end - 1] not in HALF_NAMES or _end_of_name(words, end)):
            break
        end += 1
    return end

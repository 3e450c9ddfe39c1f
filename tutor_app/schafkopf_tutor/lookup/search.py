"""Finds terms by any of their names, however they are typed."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache

from schafkopf.text.wording import Wording
from schafkopf_tutor.lookup.glossary import Term, terms

MAX_QUERY = 60
_LEAST_LIKENESS = 0.75
"""Just lets through one slip in four letters."""
_SHORTEST_GUESS = 4
"""Shorter queries stand inside, or resemble, too many words."""


def search(query: str, words: Wording) -> list[Term]:
    """Best first: by name, else by a similar name; then those whose explanation has the word."""
    wanted = _plain(query[:MAX_QUERY])
    if not wanted:
        return []
    fits = {id: _fit(wanted, id) for id in terms()}
    mentions = []
    if len(wanted) >= _SHORTEST_GUESS:
        if not any(fits.values()):
            fits = {id: _likeness(wanted, id) for id in terms()}
        mentions = [
            id
            for id, term in terms().items()
            if f" {wanted}" in f" {_plain(term.explanation(words))}"
        ]
    named = sorted(filter(fits.__getitem__, fits), key=fits.__getitem__, reverse=True)
    return [terms()[id] for id in dict.fromkeys(named + mentions)]


def _plain(text: str) -> str:
    """Lower case words, with ü, ue and u alike, and ß as ss."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[aou])e+", "", bare)))


@cache
def _names(id: str) -> tuple[str, ...]:
    term = terms()[id]
    # "Sow (ace)" is two names.
    headwords = (part for name in term.name.values() for part in (name, *name.split("(")))
    return tuple(dict.fromkeys(map(_plain, (*headwords, *term.talk, *term.also))))


def _fit(wanted: str, id: str) -> float:
    """0 for no fit at all."""
    joined = wanted.replace(" ", "")

    def fit(name: str) -> int:
        ways = (
            len(joined) >= _SHORTEST_GUESS and joined in name.replace(" ", ""),
            f" {wanted}" in f" {name}",
            f" {wanted} " in f" {name} ",
            joined == name.replace(" ", ""),
        )
        return max((rank for rank, holds in enumerate(ways, start=1) if holds), default=0)

    return max(map(fit, _names(id)))


def _likeness(wanted: str, id: str) -> float:
    names = _names(id)
    whole = max(SequenceMatcher(None, wanted, name).ratio() for name in names)
    word = max(SequenceMatcher(None, wanted, it).ratio() for name in names for it in name.split())
    # Among equally good words, the term that is called by that word alone comes first.
    return word + whole if max(word, whole) >= _LEAST_LIKENESS else 0

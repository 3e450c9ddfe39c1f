"""Finds terms by any of their names, however they are typed."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache

from schafkopf.cards import Card, Rank
from schafkopf.records.typed_cards import typed_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.glossary import Term, terms

MAX_QUERY = 60
_LEAST_LIKENESS = 0.75
"""Just lets through one slip in four letters."""
_SHORTEST_GUESS = 4
"""Shorter queries stand inside, or resemble, too many words."""
_SAME_NAME = 4
"""The best `_fit`."""
_RANK_TERMS = {
    Rank.ACE: "sow",
    Rank.TEN: "ten",
    Rank.KING: "king",
    Rank.OBER: "ober",
    Rank.UNTER: "unter",
    Rank.SIX: "sixes",
    Rank.FIVE: "sixes",
}


def search(query: str, words: Wording) -> list[Term]:
    """Best first: by card, by name, else by a similar name; then those that mention the word."""
    wanted = _plain(query[:MAX_QUERY])
    if not wanted:
        return []
    fits = {id: _fit(wanted, id) for id in terms()}
    of_cards = [] if _SAME_NAME in fits.values() else _about_cards(query[:MAX_QUERY], words)
    mentions = []
    if len(wanted) >= _SHORTEST_GUESS:
        if not (of_cards or any(fits.values())):
            fits = {id: _likeness(wanted, id) for id in terms()}
        mentions = [
            id
            for id, term in terms().items()
            if f" {wanted}" in f" {_plain(term.explanation(words))}"
        ]
    named = sorted(filter(fits.__getitem__, fits), key=fits.__getitem__, reverse=True)
    return [terms()[id] for id in dict.fromkeys(of_cards + named + mentions)]


def _about_cards(query: str, words: Wording) -> list[str]:
    """If `query` is only cards: the terms for those very cards, then for their ranks and suits."""
    cards: list[Card] = []
    for typed in typed_cards(query, words.pattern):
        meant = typed.doubt.facts.get("cards") if typed.doubt else typed.card and (typed.card,)
        if not isinstance(meant, tuple):
            return []
        cards += [it for it in meant if isinstance(it, Card)]
    own = [id for card in cards for id, term in terms().items() if term.cards == (card,)]
    ranks = [_RANK_TERMS.get(card.rank, "blanks") for card in cards]
    return own + ranks + [card.suit.name.lower() for card in cards]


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

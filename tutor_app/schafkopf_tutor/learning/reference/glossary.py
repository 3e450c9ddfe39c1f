"""The terms of both games. Lessons link to them by id."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from schafkopf.cards import Cards, parse_cards
from schafkopf.rules.ruleset import Family
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.links import link

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Term(BaseModel):
    """The head of ``terms.yaml`` explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    topic: str
    name: dict[Language, str]
    talk: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    family: Family | None = None
    en: str
    de: str
    cards: Annotated[Cards, BeforeValidator(parse_cards)] = ()
    see: tuple[str, ...] = ()

    def belongs_to(self, family: Family | None) -> bool:
        return family is None or self.family in (None, family)

    def explanation(self, words: Wording) -> str:
        return words.fill(self.de if words.language == "de" else self.en)

    def in_own_deck(self, words: Wording) -> Wording:
        """`words` with the cards of this term's game, for a reader who has not chosen a deck."""
        if self.family is None:
            return words
        return replace(words, pattern="french" if self.family is Family.AMERICAN else "german")


@cache
def terms() -> Mapping[str, Term]:
    """By id, topic after topic."""
    text = (files("schafkopf_tutor.learning.reference") / "terms.yaml").read_text("utf-8")
    return {
        id: Term(id=id, topic=topic, **fields)
        for topic, entries in yaml.load(text, _LOADER)["topics"].items()
        for id, fields in entries.items()
    }


def has_term(id: str) -> bool:
    return id in terms()


def explain(id: str, words: Wording) -> str:
    """One or two plain sentences, in the reader's language and with his deck's card names."""
    return terms()[id].explanation(words)


def term_link(id: str) -> str:
    """The term's address within the app. Raises `KeyError` for an unknown id."""
    return link(term=terms()[id].id)

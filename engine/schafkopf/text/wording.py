"""Puts statements into words, for one reader: his language, his deck and his table.

``docs/contributors/sentences.md`` describes the placeholders.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from schafkopf.cards import ALL_CARDS, Card, Pattern, Rank, Suit
from schafkopf.rules.contracts import Contract, Level
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import Trump
from schafkopf.rules.ruleset import Family
from schafkopf.text import formats, grammar, names
from schafkopf.text.catalogue import ENGINE_CATALOGUE, Catalogue, Language
from schafkopf.text.grammar import CASES, Article, Noun

PLACEHOLDER = re.compile(r"\{([\w-]+)(?::([^{}]*))?\}")
LITERALS: Mapping[str, Fact] = {
    **{card.code(pattern): card for card in ALL_CARDS for pattern in ("german", "french")},
    **{suit.name.lower(): suit for suit in Suit},
    **{rank.name.lower(): rank for rank in Rank},
}
"""Placeholders that need no fact: ``{EO}``, ``{gras}``, ``{unter}``. They follow the deck."""

_ARTICLES: tuple[Article, ...] = ("the", "a", "bare")
_FLAGS = {
    *CASES,
    *_ARTICLES,
    *("or", "pl", "adj", "pron", "poss", "role", "signed", "grouped", "percent"),
}
_SENTENCE_START = re.compile(r"(?:\A|[.!?]\s|\n)[\s*_>“„-]*\Z")


class TemplateError(ValueError):
    """A placeholder that names no fact, or asks for a form that does not exist."""


@dataclass(frozen=True, init=False)
class Quote(Statement):
    """A sentence that stands in no catalogue, such as one that a teacher wrote."""

    worded: Callable[["Wording"], str]

    def __init__(self, worded: Callable[["Wording"], str]) -> None:
        super().__init__("quote")
        object.__setattr__(self, "worded", worded)


@dataclass(frozen=True)
class Wording:
    language: Language = "en"
    pattern: Pattern = "german"
    family: Family = Family.BAVARIAN
    names: tuple[str, ...] = ()
    """The players, by seat. Without names, seats are called by their numbers."""
    me: int | None = None
    """The seat that is called "you"."""
    catalogue: Catalogue = ENGINE_CATALOGUE

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Statement(key, **facts))

    def say(self, statement: Statement) -> str:
        return self._say(statement, capital=True)

    def fill(self, template: str, /, **facts: Fact) -> str:
        """Word a template that stands outside the catalogue, such as a lesson's prose."""
        return self._fill(template, facts, capital=True)

    def label(self, fact: Fact) -> str:
        """A name on its own, as on a button: "Gras ten", "Herz Solo", "You"."""
        return _capitalised(self._word(fact, {"bare"}))

    def _say(self, statement: Statement, capital: bool) -> str:
        if isinstance(statement, Quote):
            return statement.worded(self)
        template = self.catalogue.template(statement.key, self.language, self.family)
        if template is None:
            # A saved game may hold a reason that the catalogue no longer has.
            return statement.id.replace("-", " ")
        return self._fill(template, statement.facts, capital)

    def _fill(self, template: str, facts: Mapping[str, Fact], capital: bool) -> str:
        text, done = "", 0
        for found in PLACEHOLDER.finditer(template):
            text += template[done : found.start()]
            starts = bool(_SENTENCE_START.search(text) and (capital or text))
            text += self._placeholder(found, facts, starts, after_colon=text.endswith(": "))
            done = found.end()
        return text + template[done:]

    def _placeholder(
        self, found: re.Match[str], facts: Mapping[str, Fact], starts: bool, after_colon: bool
    ) -> str:
        name, form = found[1], found[2] or ""
        fact = facts.get(name, LITERALS.get(name))
        if fact is None:
            raise TemplateError(found[0])
        if "|" in form:
            forms = form.split("|")
            return forms[min(self._agreement(fact), len(forms) - 1)]
        flags = set(form.replace(",", " ").split())
        if not flags <= _FLAGS:
            raise TemplateError(found[0])
        word = self._word(fact, flags)
        if after_colon and self.language == "de":
            # German capitalises a whole sentence after a colon; a player there is its subject.
            is_subject = not flags and any(isinstance(item, Seat) for item in _items(fact))
            starts = is_subject or (isinstance(fact, Statement) and word.endswith("."))
        return _capitalised(word) if starts and not isinstance(fact, str) else word

    def _agreement(self, fact: Fact) -> int:
        """Which of ``he|you|they|you and others``, or of ``one|many``, goes with `fact`."""
        items = _items(fact)
        if items and isinstance(items[0], Seat):
            return (self.me in items) + 2 * (len(items) > 1)
        return int(fact != 1) if type(fact) is int else int(len(items) != 1)

    def _word(self, fact: Fact, flags: set[str]) -> str:
        language, pattern = self.language, self.pattern
        case = next((number for number, name in enumerate(CASES) if name in flags), 0)
        match fact:
            case Card() if "role" in flags:
                return self._noun(names.called_name(fact, language, pattern), flags, case, "the")
            case Card():
                return self._noun(names.card_name(fact, language, pattern), flags, case, "the")
            case Rank():
                return self._noun(names.rank_name(fact, language, pattern), flags, case, "bare")
            case Contract():
                return self._noun(names.contract_name(fact, language, pattern), flags, case, "bare")
            case Level():
                return self._noun(names.level_name(fact, language), flags, case, "bare")
            case Suit() | Trump():
                return names.suit_name(fact, language, pattern, singular="adj" in flags)
            case Seat():
                return self._player(fact, case, possessive="poss" in flags)
            case Statement():
                return self._say(fact, capital=False)
            case tuple():
                me_first = sorted(fact, key=lambda it: not (isinstance(it, Seat) and it == self.me))
                words = [self._word(item, flags) for item in me_first]
                return formats.listed(words, language, either="or" in flags)
            case int() if "percent" in flags:
                return formats.percent(fact / 100, language)
            case int() if flags & {"signed", "grouped"}:
                return formats.number(fact, language, signed="signed" in flags)
        return str(fact)

    def _noun(self, noun: Noun, flags: set[str], case: int, usual: Article) -> str:
        if "pron" in flags:
            return grammar.pronoun(noun, self.language, case)
        if "pl" in flags:
            return grammar.plural(noun, self.language, case)
        article = next((article for article in _ARTICLES if article in flags), usual)
        return grammar.inflect(noun, self.language, article, case)

    def _player(self, seat: Seat, case: int, possessive: bool) -> str:
        if seat == self.me:
            return "your" if possessive else grammar.you(self.language, case)
        numbered = f"{'Platz' if self.language == 'de' else 'seat'} {int(seat)}"
        name = self.names[seat] if self.names else numbered
        return f"{name}’s" if possessive else name


def _items(fact: Fact) -> tuple[Fact, ...]:
    return fact if isinstance(fact, tuple) and not isinstance(fact, Card) else (fact,)


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]

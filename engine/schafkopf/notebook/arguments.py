"""Checking the arguments of the public API, and the wording that they ask for."""

from collections.abc import Collection, Iterable, Sequence
from numbers import Integral
from typing import get_args

from schafkopf.cards import Cards, Pattern
from schafkopf.notebook.errors import worded
from schafkopf.records.fields import FieldReader
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import check_cards
from schafkopf.text.catalogue import LANGUAGES, Language
from schafkopf.text.wording import Wording


def bad_argument(name: str, value: object, expected: Statement) -> RuleError:
    why = Statement("api.bad-argument", name=name, value=repr(value)[:40], expected=expected)
    return RuleError(why)


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if isinstance(value, float) or value not in choices:
        names = tuple(map(repr, choices))
        raise bad_argument(name, value, Statement("problem.known-names", names=names))


def check_whole_number(name: str, value: object) -> None:
    if not isinstance(value, Integral):
        raise bad_argument(name, value, Statement("api.expected-number"))


def check_range(name: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, Integral) and least <= int(value) <= most):
        raise bad_argument(name, value, Statement("api.expected-range", least=least, most=most))


def check_text(name: str, value: object) -> None:
    if not isinstance(value, str):
        raise bad_argument(name, value, Statement("api.expected-text"))


def reader_at(rules: Rules, words: Wording) -> FieldReader:
    """A leading S is in doubt only where cards are both spelled and shown in the French way."""
    return FieldReader(rules.pattern if words.pattern == "french" else "german")


def read_cards(rules: Rules, words: Wording, name: str, given: str | Iterable[str]) -> Cards:
    if isinstance(given, str) or not isinstance(given, Iterable):
        check_text(name, given)
        given = [given]
    cards = reader_at(rules, words).cards(name, ", ".join(map(str, given)))
    check_cards(rules, cards)
    return cards


def plain_words(language: Language) -> Wording:
    with worded(Wording()):
        check_choice("language", language, LANGUAGES)
    return Wording(language)


def words_at(
    rules: Rules, language: Language, pattern: Pattern | None, names: Sequence[str] | None
) -> Wording:
    check_choice("pattern", pattern, (*get_args(Pattern), None))
    is_list = isinstance(names, Sequence) and not isinstance(names, str)
    if names is not None and not (is_list and len(names) == rules.seats):
        raise bad_argument("names", names, Statement("api.expected-names", seats=rules.seats))
    return Wording(language, pattern or rules.pattern, rules.family, tuple(map(str, names or ())))

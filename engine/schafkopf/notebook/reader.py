"""The language, cards and names that the user has asked for."""

from collections.abc import Sequence
from typing import get_args

from schafkopf.cards import Pattern
from schafkopf.notebook.errors import (
    bad_argument,
    check_choice,
    worded,
)
from schafkopf.rules.facts import Statement
from schafkopf.rules.ruleset import Rules
from schafkopf.text.catalogue import LANGUAGES, Language
from schafkopf.text.wording import Wording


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

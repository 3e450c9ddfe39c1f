"""Numbers, dates and lists as a language writes them, from Babel."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from babel import dates, lists, numbers

from schafkopf.text.catalogue import Language

LOCALES: dict[Language, str] = {"en": "en_GB", "de": "de"}
"""The catalogues are in British English: "3 September", and no comma before "and"."""


def number(
    value: float | Decimal, language: Language, places: int = 0, signed: bool = False
) -> str:
    """``1,234.5``. With `signed`, a gain has its plus. What rounds to zero has no sign."""
    rounded, digits = round(Decimal(value), places), _digits(places)
    plus = "+" if signed and rounded else ""
    return numbers.format_decimal(rounded or 0, f"{plus}{digits};−{digits}", LOCALES[language])


def percent(share: float, language: Language, places: int = 0) -> str:
    """``12.5%`` for a share of 0.125."""
    return number(100 * share, language, places) + percent_sign(language)


def percent_sign(language: Language) -> str:
    """With the space that the language puts before it."""
    return numbers.format_percent(0, locale=LOCALES[language]).removeprefix("0")


def separators(language: Language) -> tuple[str, str]:
    """The decimal mark, and the one between thousands."""
    locale = LOCALES[language]
    return numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale)


def listed(words: Sequence[str], language: Language, either: bool = False) -> str:
    """``a, b and c``, or ``a, b or c``."""
    return lists.format_list(words, "or" if either else "standard", LOCALES[language])


def short_date(day: date, language: Language) -> str:
    """``3 Oct 2026``."""
    return dates.format_skeleton("yMMMd", day, locale=LOCALES[language])


def long_date(day: date, language: Language, with_year: bool = True) -> str:
    """``Saturday, 3 October 2026``."""
    if with_year:
        return dates.format_date(day, "full", LOCALES[language])
    return dates.format_skeleton("MMMMEEEEd", day, locale=LOCALES[language])


def weekday_abbreviations(language: Language) -> tuple[str, ...]:
    """From Monday."""
    names = dates.get_day_names("short", "stand-alone", LOCALES[language])
    return tuple(names[weekday] for weekday in sorted(names))


def _digits(places: int) -> str:
    return f"#,##0.{'0' * places}" if places else "#,##0"

"""Whole numbers as people type them, in any of the app's languages."""

from contextlib import suppress
from decimal import Decimal

from babel.numbers import NumberFormatError, parse_decimal

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import LANGUAGES

MAX_TYPED = 20
_CENTS = 100


def read_whole(typed: str, most: int, is_price: bool = False) -> int:
    """From 0 to `most`. Raises `RuleError` with the cause.

    A price such as ``0.20`` is refused and not turned into cents, since a ``1`` beside it would
    then be a cent where a euro was meant.
    """
    text = typed.strip()
    if not text:
        raise RuleError(Statement("number.empty"))
    readings, shown = _readings(text), text[:MAX_TYPED]
    if not readings:
        raise RuleError(Statement("number.unreadable", typed=shown))
    # ``1.000`` and ``1,000`` are each a thousand in one language, and a fraction in the other.
    number = max(readings)
    if not 0 <= number <= most:
        raise RuleError(Statement("number.out-of-range", typed=shown, most=most))
    if number.as_tuple().exponent == 0:
        return int(number)
    cents = number * _CENTS
    if is_price and cents == int(cents) <= most:
        raise RuleError(Statement("number.in-cents", typed=shown, cents=int(cents)))
    raise RuleError(Statement("number.fraction", typed=shown))


def _readings(text: str) -> list[Decimal]:
    found = []
    for language in LANGUAGES if len(text) <= MAX_TYPED else ():
        with suppress(NumberFormatError):
            found.append(parse_decimal(text, language, strict=True))
    return [number for number in found if number.is_finite()]

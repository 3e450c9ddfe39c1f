"""Tries a proved decision under each house rule, so that drills can ask it at other tables."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.exercises.bank import departures
from schafkopf_tutor.learning.exercises.decision import Proved
from schafkopf_tutor.shared.house_rules.fields import fields_of, values_of

_NUMBERS: dict[str, tuple[Any, ...]] = {
    "tariff": (
        {"partner": 10, "single": 20, "bonus": 10},
        {"partner": 20, "single": 50, "bonus": 5},
    ),
    "schneider_at": (29, 30),
    "max_kontras": (0, 1, None),
}
"""For the options that take any number: what lies at either end of the usual."""
_OWN_BANK = ("deck", "partner")
"""These change the cards or the game itself, so the bank has decisions of their own for them."""


def confirmed_departures(question: Proved) -> list[str]:
    """The names of the changes under which the proof holds. Each is tried alone."""
    table, held, failed = question.table, set[str](), set[str]()
    for option, value in _changes(table):
        options = {**question.options, option: value}
        with suppress(RuleError):
            names = departures(table, load_rules(question.rules, options))
            (held if _holds(question, options) else failed).update(names)
    return sorted(held - failed)


def _changes(table: Rules) -> Iterator[tuple[str, Any]]:
    values = values_of(table)
    for field in fields_of(table):
        if field.path in _OWN_BANK:
            continue
        if field.kind == "switch":
            yield field.path, not values[field.path]
        elif field.kind == "one":
            yield from ((field.path, it) for it in field.choices if it != values[field.path])
        elif field.kind == "several":
            yield field.path, list(field.choices)
    for option, numbers in _NUMBERS.items():
        if option in type(table.options).model_fields:
            yield from ((option, it) for it in numbers)


def _holds(question: Proved, options: dict[str, Any]) -> bool:
    assert question.proof is not None
    try:
        moved = question.changed(options=options)
    except ValidationError:
        return False
    return moved.is_confirmed(question.proof)

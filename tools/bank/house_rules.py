"""Tries a proved decision under each house rule, so that drills can ask it at other tables."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.search.translation import encode
from schafkopf_tutor.learning.exercises.bank import departures
from schafkopf_tutor.learning.exercises.decision import Proved
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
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


def trials(rules: str, options: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """By the name of each single departure from this table, the options that stand for it."""
    table, found = load_rules(rules, options), defaultdict(list)
    for option, value in _changes(table):
        changed = {**options, option: value}
        with suppress(RuleError):
            for name in departures(table, load_rules(rules, changed)):
                found[name].append(changed)
    return dict(found)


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


def holds(question: Proved, options: dict[str, Any]) -> bool:
    assert question.proof is not None
    try:
        moved = question.changed(options=options)
    except ValidationError:
        return False
    return _is_played_alike(question, moved) or moved.is_confirmed(question.proof)


def _is_played_alike(question: Proved, moved: Proved) -> bool:
    """Once the play has begun, a rule that changes neither it nor the price needs no search."""
    if not isinstance(question, InDeal):
        return False
    return encode(question.game).record.tobytes() == encode(moved.game).record.tobytes()

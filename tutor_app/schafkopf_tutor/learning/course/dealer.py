"""Deals a drill's questions under the rules of the learner's own table."""

import json
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from pydantic import ValidationError

from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.course.cell import (
    DrillCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting

_TRIAL_DEALS = 400
"""What no deal among these exposes is taken to be the right rule there, or not to come up."""


def is_same_game(one: Rules, other: Rules) -> bool:
    """Whether the two take the same options."""
    return type(one.options) is type(other.options)


def own_options(lesson: Lesson, cell: DrillCell, own: Rules) -> dict[str, Any]:
    """Where `own` departs from the drill's table, but for the options that the lesson is about."""
    if not is_same_game(own, cell.table):
        return {}
    options = cell.table.options
    usual, taught = type(options)().model_dump(mode="json"), options.model_dump(mode="json")
    kept = {*lesson.teaches, *cell.options, *(it for it in taught if taught[it] != usual[it])}
    his = own.options.model_dump(mode="json")
    return {name: his[name] for name in his if name not in kept and his[name] != taught[name]}


def follows(question: Question, options: dict[str, Any]) -> bool:
    """Whether it was dealt under `options`. A banked one may have brought rules of its own."""
    return options.items() <= question.table.options.model_dump(mode="json").items()


def deal(lesson: Lesson, cell: DrillCell, own: Rules, number: int, rng: Random) -> Question:
    """The drill's question `number`; under the lesson's rules if it cannot come up at `own`."""
    if options := own_options(lesson, cell, own):
        settings = _moved(cell, options)
        written = json.dumps([setting.model_dump(mode="json") for setting in settings])
        if settings and (traps := _traps(cell.drill, written, cell.exposes)):
            trap = traps[number % len(traps)]
            if question := deal_question(cell.drill, settings, trap, rng):
                return question
    if question := cell.deal(number, rng):
        return question
    raise LookupError(f"the drill {cell.id} deals no question; `check` tells why")


def _moved(cell: DrillCell, options: dict[str, Any]) -> list[Setting]:
    """Without the contracts that are not played under `options`."""
    settings = []
    for setting in cell.settings:
        with suppress(ValidationError):
            changed = {**cell.options, **options}
            settings.append(Setting(rules=cell.rules, options=changed, contract=setting.contract))
    return settings


@lru_cache(maxsize=512)
def _traps(kind: str, written: str, exposes: tuple[str, ...]) -> tuple[str | None, ...]:
    """Those that are still mistakes, and None for the free deal."""
    settings = [Setting.model_validate(setting) for setting in json.loads(written)]
    return tuple(
        trap
        for trap in (*exposes, None)
        if deal_question(kind, settings, trap, Random(0), _TRIAL_DEALS)
    )

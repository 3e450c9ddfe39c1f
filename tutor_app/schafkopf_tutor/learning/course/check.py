"""What loading a lesson does not prove: that every cell can be worked through."""

from collections.abc import Callable, Iterator
from random import Random

from pydantic import ValidationError

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.course.cell import (
    AskCell,
    Cell,
    DrillCell,
    ExploreCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.check import question_faults
from schafkopf_tutor.learning.exercises.decision import Decision, Proved
from schafkopf_tutor.learning.exercises.kinds.tactics.guided import GuidedDeal
from schafkopf_tutor.shared.content.causes import first_cause
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import Loaded

_DEALS_EACH = 2


def lesson_faults(
    loaded: Loaded[Lesson], checkpoint: Callable[[], None] = lambda: None
) -> Iterator[Fault]:
    """`checkpoint` is called before each question is tried, and may raise to end the check."""
    for place, cell in enumerate(loaded.content.cells):
        checkpoint()
        for key, why in _cell_faults(cell, checkpoint):
            yield loaded.fault(why, "cells", place, key)


def lesson_flaws(loaded: Loaded[Lesson], seed: int, effort: float) -> Iterator[Fault]:
    """Of the answers that rest on hidden cards. This takes long."""
    for place, cell in enumerate(loaded.content.cells):
        for question in proved_in(cell):
            if question.proof and (flaw := question.flaw(question.proof, seed, effort)):
                yield loaded.fault(flaw, "cells", place)


def proved_in(cell: Cell) -> list[Proved]:
    """The cell's question, or the steps of its guided deal, as far as they have a proof."""
    if not isinstance(cell, AskCell | ExploreCell):
        return []
    question = cell.question
    asked = [it.asked for it in question.stops] if isinstance(question, GuidedDeal) else [question]
    return [it for it in asked if isinstance(it, Proved) and it.proof]


def _cell_faults(cell: Cell, checkpoint: Callable[[], None]) -> Iterator[tuple[str, Statement]]:
    match cell:
        case AskCell():
            yield from ((cell.role, why) for why in question_faults(cell.question))
        case ExploreCell():
            yield from _explore_faults(cell, checkpoint)
        case DrillCell():
            yield from _drill_faults(cell, checkpoint)


def _explore_faults(
    cell: ExploreCell, checkpoint: Callable[[], None]
) -> Iterator[tuple[str, Statement]]:
    try:
        variants = [cell.question.changed(contract=contract) for contract in cell.contracts]
    except ValidationError as error:
        yield "contracts", first_cause(error).why
        return
    for question in (cell.question, *variants):
        checkpoint()
        # Exploring grades no answer, so it needs no proof.
        if not isinstance(question, Decision):
            yield from ((cell.role, why) for why in question_faults(question))


def _drill_faults(
    cell: DrillCell, checkpoint: Callable[[], None]
) -> Iterator[tuple[str, Statement]]:
    rng = Random(cell.id)
    if cell.deal(len(cell.exposes), rng) is None:
        yield "drill", Statement("content.drill-deals-nothing")
        return
    for number, trap in enumerate((*cell.exposes, "")):
        for _ in range(_DEALS_EACH):
            checkpoint()
            question = cell.deal(number, rng)
            if question is None:
                yield "exposes", Statement("content.drill-exposes-nothing", name=trap)
                break
            yield from (("drill", why) for why in question_faults(question))

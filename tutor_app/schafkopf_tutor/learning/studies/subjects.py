"""Which cards a question is about, and which questions fit them."""

from typing import NamedTuple

from schafkopf.rules.results import runner_trumps
from schafkopf_tutor.games.practice.entry import TRICK
from schafkopf_tutor.learning.studies.cells import (
    ASKS,
    Ask,
    CardsCell,
    DealCell,
    HandCell,
    TrickCell,
)
from schafkopf_tutor.learning.studies.study import Study

_OF_A_TURN: tuple[Ask, ...] = ("legal", "advice", "values")
_OF_A_DEAL: tuple[Ask, ...] = ("solve", "review")


class Subject(NamedTuple):
    cell: CardsCell
    places: tuple[int, ...]
    """Of the cells that it is made of."""


def subject_of(study: Study, place: int, ask: Ask) -> Subject | None:
    """The nearest cards above `place`. An open trick beneath a hand is laid before that hand."""
    above = [(at, it) for at, it in enumerate(study.cells[:place]) if isinstance(it, CardsCell)]
    match above:
        case [*_, (first, HandCell() as hand), (last, TrickCell() as trick)] if ask in _OF_A_TURN:
            if hand.table == trick.table and len(trick.cards(TRICK)) < trick.table.seats:
                hand = hand.changed(typed={**hand.typed, TRICK: trick.text(TRICK)})
                is_other_game = trick.game and trick.game != hand.game
                hand = hand.with_game(trick.game.contract) if trick.game and is_other_game else hand
                return Subject(hand, (first, last))
    return Subject(above[-1][1], (above[-1][0],)) if above else None


def answers(cell: CardsCell, ask: Ask) -> bool:
    """Whether this kind of cell has such a question at all."""
    if isinstance(cell, TrickCell):
        return ask == "taker"
    return isinstance(cell, DealCell) or ask not in _OF_A_DEAL


def offered(study: Study, place: int) -> list[Ask]:
    """The questions that make sense in a new cell at `place`."""
    subjects = {ask: subject_of(study, place, ask) for ask in ASKS}
    return [
        ask for ask, subject in subjects.items() if subject and _is_worth_asking(subject.cell, ask)
    ]


def _is_worth_asking(cell: CardsCell, ask: Ask) -> bool:
    if ask == "runners" and (
        cell.table.has_picking or (cell.game and not runner_trumps(cell.game))
    ):
        return False
    if ask == "taker" and isinstance(cell, HandCell):
        return bool(cell.text(TRICK))
    return answers(cell, ask)

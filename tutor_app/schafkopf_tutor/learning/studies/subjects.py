"""Which cards a question is about, and which questions fit them."""

from typing import NamedTuple

from schafkopf.rules.results import runner_trumps
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.practice.entry import TRICK
from schafkopf_tutor.learning.studies.cells import (
    ASKS,
    PLAY,
    Ask,
    CardsCell,
    DealCell,
    HandCell,
    TrickCell,
)
from schafkopf_tutor.learning.studies.positions import position_in
from schafkopf_tutor.learning.studies.study import Study

_OF_A_TURN: tuple[Ask, ...] = ("legal", "advice", "values")
_AHEAD: tuple[Ask, ...] = ("odds", "solve", "simulate")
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
    """A question that only lacks a game is offered, and then says so."""
    game = cell.game
    if ask in ("runners", "price", "solve") and game and not game.contract.has_sides:
        return False
    if ask == "runners" and (cell.table.has_picking or (game and not runner_trumps(game))):
        return False
    if ask == "taker" and not isinstance(cell, TrickCell):
        return bool(cell.text(PLAY if isinstance(cell, DealCell) else TRICK))
    if ask in (*_OF_A_TURN, *_AHEAD) and isinstance(position := position_in(cell), Moment):
        deal = position.deal
        is_hidden = deal.to_move is not None and deal.hands[deal.to_move] is None
        if ask in _OF_A_TURN:
            return not (deal.is_over or is_hidden)
        return not deal.is_over and (ask != "solve" or deal.setup.is_complete)
    return answers(cell, ask)

"""The code in a link that carries a board: its cards, all its lines, and the place shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from schafkopf.cards import parse_cards, spell
from schafkopf.records.record import Codes
from schafkopf.rules.actions import Action, Kontra, Move, Offer, Phase, action_code, parse_action
from schafkopf.rules.deal import Deal
from schafkopf.rules.options import Billing
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Assignment, Setup
from schafkopf_tutor.games.board.board import LONGEST_LINE, MOST_MOVES, Board
from schafkopf_tutor.games.board.moves import OPTIONAL, move_at, replayed, settled
from schafkopf_tutor.games.board.tree import Line, Tree
from schafkopf_tutor.games.imports.codes import decode, encode, pack, unpack

PARAMETER = "lines"
_LARGEST_POT = 10**9
_LONGEST_CODE = 4000
"""Twice what a full board usually needs."""
_OPTIONAL_PHASES: dict[type[Action], Phase] = {Kontra: Phase.KONTRA, Offer: Phase.OFFERING}


class _Written(BaseModel):
    """Flat, so that a link has no depth to limit."""

    model_config = ConfigDict(extra="forbid")

    rules: str
    options: dict[str, Any] = {}
    billing: Billing = Billing()
    hands: tuple[Codes, ...]
    blind: Codes = ""
    pot: Annotated[int, Field(ge=0, le=_LARGEST_POT)] = 0
    doubler: bool = False
    assignment: Assignment | None = None
    lines: Annotated[tuple[tuple[NonNegativeInt, str], ...], Field(max_length=MOST_MOVES)]
    """How many moves each shares with the one before, and its others."""
    line: NonNegativeInt = 0
    ply: NonNegativeInt = 0
    seat: int = 0
    guessed: tuple[int, ...] = ()


def board_code(board: Board) -> str:
    setup, lines = board.setup, list(board.tree.lines())
    written = _Written(
        rules=setup.rules.preset,
        options=changed_options(setup.rules),
        billing=setup.rules.billing,
        hands=tuple(spell(hand or ()) for hand in setup.hands),
        blind=spell(setup.blind),
        pot=setup.pot,
        doubler=setup.doubler,
        assignment=setup.assignment,
        lines=tuple(_written_lines(lines)),
        line=lines.index(board.line),
        ply=board.ply,
        seat=board.seat,
        guessed=board.guessed,
    )
    return encode(pack(written.model_dump(mode="json", exclude_defaults=True)))


@lru_cache(maxsize=64)
def read_board_code(code: str) -> Board:
    """Raises `RuleError`."""
    return decode(code, _board, _LONGEST_CODE)


def _written_lines(lines: list[Line]) -> Iterator[tuple[int, str]]:
    for earlier, line in pairwise([(), *lines]):
        pairs = zip(earlier, line, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        yield shared, ",".join(map(_move_code, line[shared:]))


def _move_code(move: Move) -> str:
    code = action_code(move.action)
    return f"{move.seat}:{code}" if move.phase in OPTIONAL else code


def _read_move(deal: Deal, code: str) -> Move:
    seat, _, text = code.rpartition(":")
    action = parse_action(text)
    if seat:
        return Move(int(seat), _OPTIONAL_PHASES[type(action)], action)
    return move_at(settled(deal), action)


def _board(body: bytes) -> Board:
    written = _Written.model_validate(unpack(body))
    rules = replace(load_rules(written.rules, written.options), billing=written.billing)
    try:
        hands, blind = tuple(map(parse_cards, written.hands)), parse_cards(written.blind)
        setup = Setup(rules, hands, blind, written.pot, written.doubler, None, written.assignment)
        _check(setup, written)
        lines = list(_read_lines(setup, written))
    except RuleError as error:
        # Only an unknown table can be the work of a later version.
        raise ValueError(error.code) from error
    tree, line = Tree.of(lines), dict(enumerate(lines))[written.line]
    board = Board(setup, tree, line + tree.after(line).main_line, 0, written.seat, written.guessed)
    return board.step_to(written.ply)


def _check(setup: Setup, written: _Written) -> None:
    given = written.assignment or Assignment(None)
    seats = {written.seat, *written.guessed, *given.doubles, given.declarer or 0}
    if not setup.is_complete or not seats <= set(range(setup.rules.seats)):
        raise ValueError("not a whole deal")
    if len(set(given.doubles)) < len(given.doubles):
        raise ValueError("doubled twice")


def _read_lines(setup: Setup, written: _Written) -> Iterator[Line]:
    line: Line = ()
    count = 0
    for shared, codes in written.lines:
        line = line[:shared]
        for code in filter(None, codes.split(",")):
            count += 1
            if count > MOST_MOVES or len(line) == LONGEST_LINE:
                raise ValueError("too many moves")
            line = (*line, _read_move(replayed(setup, line), code))
        replayed(setup, line)
        yield line

"""The board lives in the page's address, so a reload or a restart loses nothing."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis import position
from schafkopf_tutor.games.board import link
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.dealer import board_of, needs_search
from schafkopf_tutor.store.names import MAX_NAME, one_line
from schafkopf_tutor.ui.address import place_in_address
from schafkopf_tutor.ui.position_tools import BACK, MOVE, NAMES, TRIED


def waits_for_search() -> bool:
    """Raises `RuleError`."""
    code = st.query_params.get(position.PARAMETER)
    return code is not None and needs_search(position.read_position_code(code))


def wanted_board() -> Board | None:
    """Raises `RuleError`."""
    if link.PARAMETER in st.query_params:
        return link.read_board_code(st.query_params[link.PARAMETER])
    if position.PARAMETER not in st.query_params:
        return None
    board = _dealt(st.query_params[position.PARAMETER])
    if MOVE in st.query_params:
        board = board.step_to(place_in_address(MOVE))
    elif board.deal.is_over:
        board = board.at_first_card()
    return board.with_move(st.query_params[TRIED]) if TRIED in st.query_params else board


def keep_in_address(board: Board) -> None:
    origin = {it: st.query_params[it] for it in (BACK, NAMES) if it in st.query_params}
    st.query_params.from_dict(address_of(board) | origin)


def named(words: Wording) -> Wording:
    """With the players' names from the page that led here, unless they do not fit the table."""
    typed = st.query_params.get(NAMES, "").split("\n")
    names = tuple(one_line(it)[:MAX_NAME] for it in typed)
    return replace(words, names=names) if all(names) and len(names) == len(words.names) else words


def address_of(board: Board) -> dict[str, str]:
    return {link.PARAMETER: link.board_code(board)}


@lru_cache(maxsize=32)
def _dealt(code: str) -> Board:
    """The same link always gets the same cards."""
    return board_of(position.read_position_code(code), Random(code))

"""The quiet links under a position, to the analysis board and to a study, and the way back."""

from collections.abc import Callable, Sequence
from urllib.parse import parse_qsl, urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from schafkopf.rules.actions import Action, action_code
from schafkopf.rules.deal import Deal
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import (
    PARAMETER,
    Moment,
    Position,
    known_to,
    position_code,
)
from schafkopf_tutor.games.board.moves import line_of
from schafkopf_tutor.ui.navigation import current_address, page
from schafkopf_tutor.ui.sitemap import PAGES

BACK, MOVE, TRIED = "back", "move", "try"
"""In a link: the address to return to, the next move from 1, and one to try there."""
NAMES = "names"
"""In a link: the players by seat, one a line."""
_ICONS = {"board": ":material/account_tree:", "studies": ":material/note_add:"}
_LABELS = {"board": "board.analyse", "studies": "board.copy"}


def show_position_tools(
    words: Wording,
    position: Position | None,
    *,
    key: str,
    whole: Deal | None = None,
    names: Sequence[str] = (),
    may_copy: bool = True,
) -> None:
    """The links hold the cards, so `position` must have none that the learner may not see yet.

    If it is a point within a longer deal, the board gets that `whole` deal as its main line.
    Without `names`, the board gives the players those of the bots.
    """
    if position is None:
        return
    with _row(key):
        _link(words, "board", board_query(position, whole, names=names))
        if may_copy:
            link_to_study(words, position)


def show_game_tools(
    words: Wording, deal: Deal, seat: int, *, key: str, on_help: Callable[[], None] | None
) -> None:
    """Under a deal that is being played. Until it is over, they carry only what `seat` knows.

    The coach's figures are a help then, so `on_help` is called first. Without it there are none.
    """
    if deal.is_over:
        show_position_tools(words, Moment(deal, seat), key=key, names=words.names)
    elif on_help:
        row = _row(key)
        for address in _LABELS:
            label, note = words(_LABELS[address]), words("board.counts-as-hint")
            if row.button(label, f"{key}-{address}", note, type="tertiary", icon=_ICONS[address]):
                on_help()
                st.switch_page(page(address), query_params=board_query(known_to(deal, seat)))


def board_query(
    position: Position,
    whole: Deal | None = None,
    tried: Action | None = None,
    names: Sequence[str] = (),
) -> dict[str, str]:
    query = {BACK: _here()} | ({TRIED: action_code(tried)} if tried else {})
    if names:
        query[NAMES] = "\n".join(names)
    if whole and isinstance(position, Moment):
        query[MOVE] = str(len(line_of(position.deal)) + 1)
        position = Moment(whole, position.seat)
    return {PARAMETER: position_code(position), **query}


def link_to_study(words: Wording, position: Position) -> None:
    _link(words, "studies", {PARAMETER: position_code(position), BACK: _here()})


def show_way_back(words: Wording, address: str) -> None:
    """Only to a page of this app, since anybody may have typed `address`."""
    name, _, query = address.partition("?")
    if any(it.address == name for it in PAGES):
        label = words("board.back-to", page=words(f"shell.{name}"))
        icon = ":material/arrow_back:"
        st.page_link(page(name), label=label, icon=icon, query_params=dict(parse_qsl(query)))


def _row(key: str) -> DeltaGenerator:
    key = f"position-tools-{key}"
    return st.container(key=key, horizontal=True, horizontal_alignment="right", gap=None)


def _link(words: Wording, address: str, query: dict[str, str]) -> None:
    label = words(_LABELS[address])
    st.page_link(page(address), label=label, icon=_ICONS[address], query_params=query)


def _here() -> str:
    query = {name: value for name, value in st.query_params.items() if name != BACK}
    return f"{current_address()}?{urlencode(query)}"

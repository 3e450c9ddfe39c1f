"""A board on the page: the felt, its lines, who holds what, and the ways on."""

from collections.abc import Callable
from random import SystemRandom
from urllib.parse import urlencode

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.analysis.retry import retry
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.scenes import board_scene
from schafkopf_tutor.ui.board.address import address_of, keep_in_address, named, wanted_board
from schafkopf_tutor.ui.board.panels import show_holders, show_lines, use_suit_signs
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import BACK, link_to_study, show_way_back
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.share_links import show_link
from schafkopf_tutor.ui.visit import Visit


def show_analysis(visit: Visit) -> None:
    words = visit.words
    with st.container(key="board-heading", horizontal=True, vertical_alignment="center"):
        st.title(words("board.title"), width="content")
        show_way_back(words, st.query_params.get(BACK, ""))
        st.page_link(page("board"), label=words("board.new"), icon=":material/add:")
    has_coach = is_ready()
    with st.container(key="board-waiting"):
        if not has_coach:
            await_coach(words, words("board.warming"))
    _analysing(visit, has_coach)
    with st.expander(words("board.how-title"), icon=":material/help:"):
        st.markdown(words("board.how"))
    scroll_on_arrival("board", "board-heading")


def last_board(visit: Visit) -> Board | None:
    desk: Desk | None = st.session_state.get(_key(visit))
    return desk.board if desk else None


@st.fragment
@guarded
def _analysing(visit: Visit, has_coach: bool) -> None:
    board = wanted_board()
    if board is None:
        st.rerun()
    if last_board(visit) != board:
        st.session_state[_key(visit)] = Desk(board)
    desk: Desk = st.session_state[_key(visit)]
    words = named(visit.words_at(board.setup.rules, board.seat))

    def change(new: Desk) -> None:
        st.session_state[_key(visit)] = new
        if new.board != board:
            keep_in_address(new.board)

    with st.container(key="board-table", gap="xsmall"):
        show_scene(
            board_scene(desk, words, has_coach),
            key="analysis",
            words=words,
            on_answer=lambda answer: change(desk.answered(answer, SystemRandom())),
            double_click_guard=False,
        )
        if board.guessed:
            st.caption(as_text(words("board.guessed", who=tuple(map(Seat, board.guessed)))))
    if desk.mode == "moves":
        _panels(desk, words, has_coach, change)
        _ways_on(visit, board, words)


def _panels(desk: Desk, words: Wording, has_coach: bool, change: Callable[[Desk], None]) -> None:
    use_suit_signs(words)
    with st.container(key="board-panels"):
        left, right = st.columns(2, gap="medium")
    with left:
        show_lines(desk, words, has_coach, change)
    with right:
        if has_coach:
            show_holders(desk.board, words)


def _ways_on(visit: Visit, board: Board, words: Wording) -> None:
    query = address_of(board)
    with st.container(key="board-ways", horizontal=True, vertical_alignment="center"):
        label, icon = words("board.play-on"), ":material/playing_cards:"
        if st.button(label, "play-on", icon=icon, disabled=board.deal.is_over):
            back = f"board?{urlencode(query)}"
            retry(visit.games, visit.progress, board.deal, board.seat, visit.now(), back)
            st.switch_page(page("practice"))
        with st.popover(words("board.link"), icon=":material/link:", key="board-link"):
            st.caption(words("board.link-means"))
            show_link(visit, f"board?{urlencode(query)}")
        link_to_study(words, Moment(board.deal, board.seat))


def _key(visit: Visit) -> str:
    return f"board/desk/{visit.progress.learner}"

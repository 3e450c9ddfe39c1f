"""Beneath the felt: the lines that were tried, the best line, and who probably holds what."""

from collections.abc import Callable
from random import SystemRandom

import streamlit as st

from schafkopf.art import suit_svg
from schafkopf.cards import Suit
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.commands import Tool
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.holders import holders_tables
from schafkopf_tutor.games.board.moves import settled
from schafkopf_tutor.games.board.notation import Notation
from schafkopf_tutor.games.board.values import best_line, measure
from schafkopf_tutor.shared.html import svg_address, tag
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.search_pool import assessed
from schafkopf_tutor.ui.button_group import show_buttons
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text, guarded


def use_suit_signs(words: Wording) -> None:
    signs = {it.letter: svg_address(suit_svg(it, words.pattern)) for it in Suit}
    rule = '.suit-{} {{ background-image: url("{}") }}'
    st.html(f"<style>{''.join(rule.format(*it) for it in signs.items())}</style>")


def show_lines(desk: Desk, words: Wording, has_coach: bool, change: Callable[[Desk], None]) -> None:
    board, deal = desk.board, settled(desk.board.deal)
    notation = Notation(board, words)

    @guarded
    def go(value: object) -> None:
        if line := notation.targets.get(str(value)):
            change(desk.go(line))

    @guarded
    def use(tool: Tool) -> None:
        change(desk.answered(Answer(command=tool), SystemRandom()))

    st.subheader(words("board.lines"), anchor=False)
    st.caption(words("board.lines-mean" if board.line else "board.no-lines"))
    show_buttons("board-lines", [notation.tree()], go)
    with st.container(key="board-line-tools", horizontal=True):
        is_off = {Tool.PROMOTE: board.line == board.tree.main_line, Tool.PRUNE: not board.ply}
        for tool, disabled in is_off.items():
            label = words(f"board.{tool.id}")
            st.button(label, tool.id, on_click=use, args=[tool], type="tertiary", disabled=disabled)
    if has_coach and deal.phase is Phase.PLAYING:
        line, end = best_line(deal)
        assert end.bill is not None
        kind = "own" if measure(deal) == "own" else "sides"
        st.subheader(words(f"board.best-line-{kind}"), anchor=False)
        st.caption(
            as_text(f"{words(f'board.best-line-means-{kind}')} {words.say(end.bill.result)}")
        )
        show_buttons("board-best-line", [notation.onward(line)], go)


def show_holders(board: Board, words: Wording) -> None:
    deal = settled(board.deal)
    if deal.to_move is None:
        return
    if tables := holders_tables(deal, assessed(deal.view(deal.to_move)), words):
        st.subheader(words("board.holders"), anchor=False)
        st.caption(as_text(words("board.holders-mean", who=Seat(deal.to_move))))
        show_html(tag("div", *tables, css="holders"))

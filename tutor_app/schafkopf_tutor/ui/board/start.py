"""The board without a position: type or tap the cards that matter, and the rest is dealt."""

from random import SystemRandom

import streamlit as st

from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.practice.entry import Entry
from schafkopf_tutor.games.practice.form import store_form, stored_form
from schafkopf_tutor.ui.board.address import keep_in_address
from schafkopf_tutor.ui.board.analysis import last_board
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.practice.cards import ask_cards
from schafkopf_tutor.ui.practice.details import seat_labels
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit


def show_start(visit: Visit) -> None:
    words = visit.words
    heading = st.container(horizontal=True, vertical_alignment="center")
    heading.title(words("board.title"))
    last = last_board(visit)
    if last and heading.button(words("board.resume"), icon=":material/play_arrow:", key="resume"):
        _open(last)
    st.write(words("board.intro"))
    _enter(visit, choose_table(visit))
    scroll_on_arrival("board-start")


@st.fragment
@guarded
def _enter(visit: Visit, table: ChosenTable) -> None:
    rules, words = table.rules, visit.words_at(table.rules)
    labels = seat_labels(words, rules)
    seat = st.radio(
        words("practice.seat"), range(rules.seats), format_func=labels.__getitem__, horizontal=True
    )
    button = st.container()
    # The practice form keeps the cards, so that a reload does not lose them.
    stored = stored_form(visit.progress)
    form = ask_cards(words, stored, rules)
    if form != stored:
        store_form(visit.progress, form)
    entry = Entry(rules, form.typed, words.pattern)
    label = words("board.open-entered" if entry.holders else "board.open-shuffled")
    if not button.button(label, type="primary", key="open-board"):
        return
    if any(map(entry.mistakes, entry.places)):
        button.error(words("practice.mend-first"))
        return
    layout = entry.layout(seat)
    short = (at for at, hand in enumerate(layout.hands) if len(hand) < rules.hand_size)
    guessed = tuple(short) if entry.holders else ()
    _open(Board.of(Deal.start(layout.filled(SystemRandom())), seat, guessed))


def _open(board: Board) -> None:
    keep_in_address(board)
    st.rerun()

"""The play page: a whole match against the bots."""

from random import SystemRandom

import streamlit as st

from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.sitting import start_match
from schafkopf_tutor.tables.choice import ChosenTable
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.play.board import begin, has_sitting, show_board
from schafkopf_tutor.ui.preferences import choose_bots
from schafkopf_tutor.ui.visit import Visit

_CHOOSING = "choosing-match"


def show(visit: Visit) -> None:
    is_running = has_sitting(visit, "match")
    if is_running and not st.session_state.get(_CHOOSING):
        show_board(visit, "match")
        st.button(
            visit.words("play.new-match"),
            key="new-match",
            icon=":material/add:",
            on_click=_choose,
            args=[True],
        )
    else:
        _invitation(visit, is_running)


def begin_match(visit: Visit, table: ChosenTable) -> None:
    plan = Plan.at("match", table.rules, table.name, bots=visit.settings.bots)
    begin(visit, start_match(plan, SystemRandom()))
    _choose(False)


def _choose(is_choosing: bool) -> None:
    st.session_state[_CHOOSING] = is_choosing


def _invitation(visit: Visit, is_running: bool) -> None:
    words = visit.words
    with st.container(key="reading"):
        st.title(words("play.title"))
        st.write(words("play.invitation"))
        table = choose_table(visit)
        st.caption(words("play.length", games=table.rules.match_length, bots=table.rules.seats - 1))
        choose_bots(visit)
        with st.container(horizontal=True):
            if st.button(words("play.start"), type="primary", key="start-match"):
                begin_match(visit, table)
                st.rerun()
            if is_running:
                st.button(words("play.back"), on_click=_choose, args=[False])

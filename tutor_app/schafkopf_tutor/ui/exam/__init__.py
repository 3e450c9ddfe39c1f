"""The exam page: its terms, or the rehearsal that is under way."""

from random import SystemRandom

import streamlit as st

from schafkopf.coach import Strength
from schafkopf_tutor.exam.rehearsal import ALLOWED_SLIPS, GAMES
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.sitting import start_match
from schafkopf_tutor.ui.exam.sitting import show_rehearsal
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.play.board import begin, has_sitting
from schafkopf_tutor.ui.visit import Visit

_CHOOSING = "choosing-exam"


def show(visit: Visit) -> None:
    words, is_running = visit.words, has_sitting(visit, "exam")
    if is_running and not st.session_state.get(_CHOOSING):
        show_rehearsal()
        st.button(words("exam.restart"), icon=":material/replay:", on_click=_choose, args=[True])
        return
    with st.container(key="reading"):
        st.title(words("exam.title"))
        st.markdown(words("exam.intro", games=GAMES))
        st.markdown(words("exam.terms", allowed=ALLOWED_SLIPS))
        table = choose_table(visit)
        with st.container(horizontal=True):
            if st.button(words("exam.start"), type="primary", key="start-exam"):
                # Only hard bots play a Solo unasked, and a pub has those.
                plan = Plan.at("exam", table.rules, table.name, bots=Strength.HARD)
                begin(visit, start_match(plan, SystemRandom()))
                _choose(False)
                st.rerun()
            if is_running:
                st.button(words("exam.back"), on_click=_choose, args=[False])


def _choose(is_choosing: bool) -> None:
    st.session_state[_CHOOSING] = is_choosing

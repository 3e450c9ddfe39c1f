"""The exam page: its terms, or the rehearsal that is under way."""

import streamlit as st

from schafkopf.coach import Strength
from schafkopf_tutor.exam.rehearsal import ALLOWED_SLIPS, GAMES
from schafkopf_tutor.ui.exam.sitting import show_rehearsal
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.play.sittings import begin_match, has_sitting, is_seated, step_away
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    words = visit.words
    if is_seated(visit, "exam"):
        show_rehearsal()
        st.button(
            words("exam.restart"), icon=":material/replay:", on_click=step_away, args=["exam"]
        )
        return
    with st.container(key="reading"):
        st.title(words("exam.title"))
        st.markdown(words("exam.intro", games=GAMES))
        st.markdown(words("exam.terms", allowed=ALLOWED_SLIPS))
        table = choose_table(visit)
        with st.container(horizontal=True):
            if st.button(words("exam.start"), type="primary", key="start-exam"):
                # Only hard bots play a Solo unasked, and a pub has those.
                begin_match(visit, table, "exam", Strength.HARD)
                st.rerun()
            if has_sitting(visit, "exam"):
                st.button(words("exam.back"), on_click=step_away, args=["exam", False])

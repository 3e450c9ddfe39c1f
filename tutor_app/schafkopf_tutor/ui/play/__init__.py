"""The play page: a whole match against the bots."""

import streamlit as st

from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.board import show_board
from schafkopf_tutor.ui.play.sittings import begin_match, has_sitting, is_seated, step_away
from schafkopf_tutor.ui.preferences import choose_bots
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    if is_seated(visit, "match"):
        show_board("match")
        label, icon = visit.words("play.new-match"), ":material/add:"
        st.button(label, key="new-match", icon=icon, on_click=step_away, args=["match"])
    else:
        _invitation(visit)


def _invitation(visit: Visit) -> None:
    words = visit.words
    with st.container(key="reading"):
        st.title(words("play.title"))
        st.write(words("play.invitation"))
        table = choose_table(visit)
        length = {"games": table.rules.match_length, "bots": table.rules.seats - 1}
        st.caption(visit.words_at(table.rules)("play.length", **length))
        choose_bots(visit)
        with st.container(horizontal=True):
            if st.button(words("play.start"), type="primary", key="start-match"):
                begin_match(visit, table, "match", visit.settings.bots)
                st.rerun()
            if has_sitting(visit, "match"):
                st.button(words("play.back"), on_click=step_away, args=["match", False])
        st.page_link(page("exam"), label=words("play.to-exam"))

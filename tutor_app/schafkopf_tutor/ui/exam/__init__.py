"""The exam page: its terms, or the rehearsal that is under way."""

import streamlit as st

from schafkopf.cards import parse_cards
from schafkopf.coach import Strength
from schafkopf_tutor.exam.rehearsal import ALLOWED_SLIPS, GAMES
from schafkopf_tutor.tables.sheet.markup import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.exam.sitting import show_rehearsal
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.sittings import begin_match, has_sitting, is_seated, step_away
from schafkopf_tutor.ui.scrolling import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit

_COVER = parse_cards("SA GU EO")


def show(visit: Visit) -> None:
    words = visit.words
    use_styles("tiles.css", "banner.css")
    if is_seated(visit, "exam"):
        show_rehearsal()
        st.button(
            words("exam.restart"), icon=":material/replay:", on_click=step_away, args=["exam"]
        )
        return
    with st.container(key="reading"):
        with st.container(key="felt-exam"):
            title, text = words("exam.title"), words("exam.intro", games=GAMES)
            show_banner(words, _COVER, tag("h1", title), tag("p", text))
        st.markdown(words("exam.terms", allowed=ALLOWED_SLIPS))
        table = choose_table(visit)
        with st.container(horizontal=True):
            if st.button(words("exam.start"), type="primary", key="start-exam"):
                # Only hard bots play a Solo unasked, and a pub has those.
                begin_match(visit, table, "exam", Strength.HARD)
                st.rerun()
            if has_sitting(visit, "exam"):
                st.button(words("exam.back"), on_click=step_away, args=["exam", False])
        if not has_sitting(visit, "match"):
            st.page_link(page("play"), label=words("exam.warm-up"))
    scroll_on_arrival("exam")

"""The exam page: its terms, or the rehearsal that is under way."""

from functools import partial

import streamlit as st

from schafkopf.cards import parse_cards
from schafkopf.coach import Strength
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.exam.rehearsal import (
    ALLOWED_SLIPS,
    GAMES,
    rehearsal_of,
    unfinished_exams,
)
from schafkopf_tutor.learning.exam.scenes import standing
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.exam.games import show_rehearsal
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.lobby import begin_match, current_controller, lobby
from schafkopf_tutor.ui.play.unfinished import show_unfinished
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit

_COVER = parse_cards("SA GU EO")


def show(visit: Visit) -> None:
    use_styles("tiles.css", "banner.css", "play/sittings.css")
    if controller := current_controller(visit, "exam"):
        show_rehearsal(controller)
        leave = guarded(lobby(visit, "exam").leave)
        st.button(visit.words("exam.restart"), icon=":material/replay:", on_click=leave)
    else:
        _terms(visit)


def _terms(visit: Visit) -> None:
    words, waiting = visit.words, unfinished_exams(visit.progress, visit.games, visit.now)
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
            if waiting:
                back = guarded(lobby(visit, "exam").take_up)
                st.button(words("exam.back"), on_click=back, args=[waiting[0].controller.id])
        if not visit.games.latest("match"):
            st.page_link(page("play"), label=words("exam.warm-up"))
        show_unfinished(visit, "exam", waiting, partial(_standing, visit))
    scroll_on_arrival("exam")


def _standing(visit: Visit, controller: Controller) -> str:
    return standing(rehearsal_of(visit.progress, visit.games, controller), visit.words)

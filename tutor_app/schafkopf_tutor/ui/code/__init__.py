"""The recovery code: showing one's own, and entering one from another device or address."""

import streamlit as st

from schafkopf_tutor.ui.code.entry import entered_learner, show_entry, show_offer
from schafkopf_tutor.ui.code.own import offer_own_code, show_own_code
from schafkopf_tutor.ui.identity import this_browser
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("code/code.css")
    with st.container(key="reading"):
        st.title(visit.words("shell.code"))
        if learner := entered_learner(visit):
            show_offer(visit, learner)
        elif visit.learners or this_browser().learner():
            show_own_code(visit)
            show_entry(visit)
        else:
            show_entry(visit)
            offer_own_code(visit)

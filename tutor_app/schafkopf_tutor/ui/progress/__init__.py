"""The progress page: the learner's games, and what they add up to."""

import streamlit as st

from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    st.title(visit.words("shell.progress"))
    st.page_link(page("bring"))

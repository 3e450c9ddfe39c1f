"""Saying that the search is still being compiled, instead of making the page wait for it."""

import streamlit as st

from schafkopf.coach import is_ready


@st.fragment(run_every=2)
def await_coach(notice: str) -> None:
    """Draws the page again once the coach is ready."""
    if is_ready():
        st.rerun()
    st.info(notice, icon=":material/hourglass_top:")

"""Saying that the search is not ready, instead of making the page wait for it."""

import streamlit as st

from schafkopf.coach import has_failed, is_ready
from schafkopf.text.wording import Wording


def await_coach(words: Wording, notice: str) -> None:
    """Shows `notice`, and draws the page again once the coach is ready or has failed."""
    if has_failed():
        show_failed_coach(words)
    else:
        _waiting(notice)


def show_failed_coach(words: Wording) -> None:
    st.error(words("coach.failed"), icon=":material/error:")


@st.fragment(run_every=2)
def _waiting(notice: str) -> None:
    if is_ready() or has_failed():
        st.rerun()
    st.info(notice, icon=":material/hourglass_top:")

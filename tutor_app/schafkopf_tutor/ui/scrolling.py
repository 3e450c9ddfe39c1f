"""A page that changes into another view starts at its top, wherever the button stood."""

from typing import NoReturn

import streamlit as st

_DUE = "scroll-to-top"
_SCRIPT = """<script>document.querySelector('[data-testid="stMain"]').scrollTo(0, 0)</script>"""


def rerun_from_top() -> NoReturn:
    st.session_state[_DUE] = True
    st.rerun()


def scroll_if_due() -> None:
    """Call this last, so that no other element changes its place."""
    if st.session_state.pop(_DUE, False):
        st.html(_SCRIPT, unsafe_allow_javascript=True)

"""A change that is asked about first."""

from collections.abc import Callable

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import guarded


def ask_first(words: Wording, deed: str, question: str, change: Callable[[], object]) -> None:
    """`deed` labels the button that makes the change."""

    @st.dialog(deed)
    @guarded
    def ask() -> None:
        st.text(question)
        with st.container(horizontal=True):
            is_sure = st.button(deed, key="sure", type="primary")
            is_cancelled = st.button(words("class.cancel"), key="cancel")
        if is_cancelled or (is_sure and succeeds(words, change)):
            st.rerun()

    ask()

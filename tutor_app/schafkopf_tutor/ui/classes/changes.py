"""Changes that may be refused, and those that are asked about first."""

from collections.abc import Callable

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.store.classes import ClassRefusedError
from schafkopf_tutor.store.names import NameRefusedError
from schafkopf_tutor.ui.safety import as_text, guarded


def succeeds(words: Wording, change: Callable[[], object]) -> bool:
    """If not, the page says why."""
    try:
        change()
    except (ClassRefusedError, NameRefusedError) as refusal:
        st.warning(as_text(words.say(refusal.why)))
        return False
    return True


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

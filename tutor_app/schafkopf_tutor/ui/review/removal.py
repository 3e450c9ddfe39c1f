"""Removing the deal under review, after asking."""

import streamlit as st

from schafkopf_tutor.games.analysis.stored import StoredDeal
from schafkopf_tutor.store.homework import is_homework
from schafkopf_tutor.store.removal import SCORED, remove_deal
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.scroll import scroll_to_fit
from schafkopf_tutor.ui.visit import Visit

_DONE = "removal/done"


def offer_removal(visit: Visit, stored: StoredDeal) -> None:
    words = visit.words
    if is_homework(visit.progress, stored.key.sitting):
        st.caption(words("removal.is-homework"))
        return
    with st.popover(
        words("removal.offer"), type="tertiary", icon=":material/delete:", key="removal"
    ):
        st.markdown(words("removal.sure"))
        if stored.agreement.mode in SCORED:
            st.caption(words("removal.score-stays"))
        if st.button(words("removal.really"), key="remove-deal"):
            remove_deal(visit.games, stored.key)
            st.session_state[_DONE] = True
            st.switch_page(page("progress"))


def confirm_removal(visit: Visit) -> None:
    """For the end of the page that follows, which would stay scrolled as far as the review."""
    if st.session_state.pop(_DONE, False):
        st.toast(visit.words("removal.done"), icon=":material/check_circle:")
        scroll_to_fit("navigation")

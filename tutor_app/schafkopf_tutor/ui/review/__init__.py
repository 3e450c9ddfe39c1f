"""The review page: one deal, decision by decision."""

import streamlit as st

from schafkopf_tutor.play.recap import dealt_hands
from schafkopf_tutor.review.stored import load_stored
from schafkopf_tutor.ui.review.links import open_review, wanted_deal
from schafkopf_tutor.ui.table import show_table
from schafkopf_tutor.ui.visit import Visit

__all__ = ["open_review", "show"]


def show(visit: Visit) -> None:
    st.title(visit.words("shell.review"))
    key = wanted_deal()
    if stored := key and load_stored(visit.games, key):
        words = visit.words_at(stored.deal.rules, stored.seat)
        show_table(dealt_hands(stored.deal, words), key="review", words=words)

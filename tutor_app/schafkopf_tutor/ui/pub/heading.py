"""The low heading of a pub tool, which leaves a phone's screen to the keys."""

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.visit import Visit


def show_heading(visit: Visit, title_key: str) -> Rules:
    """Returns the rules of the table that is chosen beside the title."""
    with st.container(key="pub-heading", horizontal=True, vertical_alignment="center"):
        title, rules = st.empty(), choose_table(visit).rules
        title.title(visit.words_at(rules)(title_key), anchor=False, width="content")
    return rules

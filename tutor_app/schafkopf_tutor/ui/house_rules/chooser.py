"""The widget with which every page lets the learner choose his table."""

import streamlit as st

from schafkopf_tutor.games.own_rules.choice import (
    ChosenTable,
    all_tables,
    last_choice,
    remember_choice,
)
from schafkopf_tutor.shared.house_rules.titles import table_summary, table_title
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_KEY = "chosen-table"


def choose_table(visit: Visit) -> ChosenTable:
    """A preset or an own table. The choice is remembered, and shared by all pages."""
    words, tables = visit.words, all_tables(visit.progress)
    chosen = last_choice(visit.progress)
    # The star also keeps apart an own table and a preset of the same title.
    labels = {
        id_: ("★ " if it.name else "") + table_title(words, *it) for id_, it in tables.items()
    }

    @guarded
    def remember() -> None:
        remember_choice(visit.progress, tables[st.session_state[_KEY]])

    st.session_state[_KEY] = chosen.id
    with st.container(gap="xsmall"):
        st.selectbox(
            words("preset.choose"),
            labels,
            format_func=labels.__getitem__,
            key=_KEY,
            on_change=remember,
            filter_mode=None,
        )
        st.caption(as_text(table_summary(words, *chosen)))
    return chosen

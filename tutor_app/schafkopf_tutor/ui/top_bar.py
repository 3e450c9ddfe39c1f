"""The navigation above every page: the groups and the settings, then the open group's pages."""

import streamlit as st

from schafkopf_tutor.ui.navigation import page, way_back
from schafkopf_tutor.ui.preferences import show_preferences
from schafkopf_tutor.ui.sitemap import GROUPS, listed_in, marked_at
from schafkopf_tutor.ui.visit import Visit


def show_top_bar(visit: Visit, address: str) -> None:
    words, marked = visit.words, marked_at(address)

    def link(key: str, target: str, label: str, is_here: bool, icon: str | None = None) -> None:
        tab = st.container(key=f"{key}-here" if is_here else key, width="content")
        tab.page_link(page(target), label=label, icon=icon, query_params=way_back(address, target))

    with st.container(key="navigation", gap=None):
        with st.container(key="groups", horizontal=True, vertical_alignment="center", gap=None):
            for group, symbol in GROUPS.items():
                first, label = listed_in(group)[0].address, words(f"shell.group-{group}")
                link(f"group-{group}", first, label, group == marked.group, f":material/{symbol}:")
            with st.container(key="preferences", width="content"):
                show_preferences(visit, address)
        if marked.group:
            with st.container(key="group-pages", horizontal=True, gap=None):
                for it in listed_in(marked.group):
                    link(f"to-{it.address}", it.address, words(f"shell.{it.address}"), it == marked)

"""The top of a class's page."""

import streamlit as st

from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.classes.address import ALL
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.room_notice import show_room_notice
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_heading(visit: Visit, group: Class) -> None:
    words = visit.words
    with st.container(key="class-heading", horizontal=True, vertical_alignment="center"):
        st.title(as_text(group.name), anchor=False)
        with st.container(width="content"):
            show_room_notice(visit, group)
        others = words("class.others")
        st.page_link(
            page("class"), label=others, icon=":material/groups:", query_params={ALL: "classes"}
        )

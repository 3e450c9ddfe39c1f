"""A class as its teacher sees it, in four views."""

import streamlit as st

from schafkopf_tutor.store.classes import Class, Teacher
from schafkopf_tutor.ui.classes.access import ask_to_keep_access
from schafkopf_tutor.ui.classes.address import ID, VIEW
from schafkopf_tutor.ui.classes.heading import show_heading
from schafkopf_tutor.ui.classes.homework import show_homework
from schafkopf_tutor.ui.classes.overview import show_overview
from schafkopf_tutor.ui.classes.roster import show_roster
from schafkopf_tutor.ui.classes.upload import show_files
from schafkopf_tutor.ui.visit import Visit

_VIEWS = {
    "overview": show_overview,
    "homework": show_homework,
    "track": show_files,
    "pupils": show_roster,
}
_KEY = "class-view"


def show_to_teacher(visit: Visit, group: Class) -> None:
    words = visit.words
    if not group.is_access_kept:
        with st.container(key="reading"):
            ask_to_keep_access(visit, group)
        return
    show_heading(visit, group)
    view = st.query_params.get(VIEW, "")
    if view not in _VIEWS:
        view = "overview" if Teacher(visit.progress, group.id).pupils() else "pupils"
        # The view must not change under him when the first pupil joins.
        st.query_params.from_dict({ID: str(group.id), VIEW: view})
    st.session_state[_KEY] = view
    st.segmented_control(
        words("teacher.view"),
        _VIEWS,
        format_func=lambda name: words(f"teacher.view-{name}"),
        key=_KEY,
        required=True,
        on_change=lambda: st.query_params.update({VIEW: st.session_state[_KEY]}),
        label_visibility="collapsed",
    )
    with st.container(key=f"class-{view}"):
        _VIEWS[view](visit, group)

"""The page that takes a game from elsewhere: from a file, from memory, or by a friend's link."""

import streamlit as st

from schafkopf_tutor.games.imports.link import PARAMETER
from schafkopf_tutor.ui.bring.files import show_files
from schafkopf_tutor.ui.bring.invitation import show_invitation
from schafkopf_tutor.ui.bring.memory import show_entering
from schafkopf_tutor.ui.visit import Visit

_WAY, _LAST_WAY = "way", "bring-last-way"
_WAYS = {"file": "upload_file", "tap": "touch_app"}


def show(visit: Visit) -> None:
    words = visit.words
    if PARAMETER in st.query_params and show_invitation(visit, st.query_params[PARAMETER]):
        return
    # In the address, so that a reload comes back to the same place.
    way = st.query_params.get(_WAY, st.session_state.get(_LAST_WAY))
    st.session_state["bring-way"] = way = way if way in _WAYS else "file"
    heading = st.container(horizontal=True, vertical_alignment="center")
    heading.title(words("shell.bring"), width="content")
    heading.space("stretch")
    heading.segmented_control(
        words("bring.way"),
        _WAYS,
        format_func=lambda name: f":material/{_WAYS[name]}: {words(f'bring.way-{name}')}",
        required=True,
        key="bring-way",
        on_change=lambda: st.query_params.from_dict({_WAY: st.session_state["bring-way"]}),
        label_visibility="collapsed",
    )
    st.session_state[_LAST_WAY] = way
    if way == "tap":
        st.query_params[_WAY] = way
        show_entering()
    else:
        show_files(visit)

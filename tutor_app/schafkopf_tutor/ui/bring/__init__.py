"""The page that takes a game from elsewhere."""

import streamlit as st

from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    st.title(visit.words("shell.bring"))

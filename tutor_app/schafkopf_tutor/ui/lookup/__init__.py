"""The lookup page."""

import streamlit as st

from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    st.title("lookup")

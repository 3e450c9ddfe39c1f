"""The way back from a lesson or a puzzle that was opened as a task of a class."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.ui.navigation import page

FROM_CLASS = "class"
"""The query parameter with the id of the class."""


def is_from_class() -> bool:
    return FROM_CLASS in st.query_params


def show_return_to_class(words: Wording, icon: str | None = ":material/arrow_back:") -> None:
    query = {"id": st.query_params[FROM_CLASS]}
    st.page_link(page("class"), label=words("class.back"), icon=icon, query_params=query)

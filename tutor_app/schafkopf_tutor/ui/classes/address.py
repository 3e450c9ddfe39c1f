"""The addresses of the class page."""

from typing import NoReturn

import streamlit as st

from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.scroll import rerun_from_top

ID, CODE, VIEW, DEAL, ALL = "id", "code", "view", "deal", "all"
"""The query parameters."""


def join_address(group: Class) -> str:
    return f"class?{CODE}={spelled(group.code)}"


def class_link(group: Class, label: str, icon: str | None = None, **query: str) -> None:
    st.page_link(page("class"), label=label, icon=icon, query_params={ID: str(group.id), **query})


def go_to(**query: str) -> NoReturn:
    st.query_params.from_dict(query)
    rerun_from_top()

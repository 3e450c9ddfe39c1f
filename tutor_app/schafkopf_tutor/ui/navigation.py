"""The pages by address, so that one can link to another."""

from typing import Any

import streamlit as st

_PAGES, _WANTED = "pages", "wanted-page"


def register_pages(pages: dict[str, Any]) -> None:
    st.session_state[_PAGES] = pages


def page(address: str) -> Any:
    """For `st.page_link` and `st.switch_page`: ``home``, ``learn``, ``puzzles``, ``play`` …"""
    return st.session_state[_PAGES][address]


def leave_soon(address: str, query: dict[str, str] | None = None) -> None:
    """A callback cannot change the page; `leave_if_due` then does."""
    st.session_state[_WANTED] = address, query


def leave_if_due() -> None:
    if wanted := st.session_state.pop(_WANTED, None):
        address, query = wanted
        st.switch_page(page(address), query_params=query)

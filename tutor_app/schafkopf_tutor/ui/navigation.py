"""The pages by address, so that one can link to another."""

from typing import Any

import streamlit as st

_PAGES = "pages"


def register_pages(pages: dict[str, Any]) -> None:
    st.session_state[_PAGES] = pages


def page(address: str) -> Any:
    """For `st.page_link` and `st.switch_page`: ``home``, ``learn``, ``puzzles``, ``play`` …"""
    return st.session_state[_PAGES][address]

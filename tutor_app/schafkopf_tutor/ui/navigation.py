"""The pages by address, so that one can link to another."""

from typing import Any, NamedTuple

import streamlit as st

from schafkopf_tutor.ui.scroll import scroll_again

_PAGES, _WANTED = "pages", "wanted-page"
_LAST, _BEFORE_DETOUR = "last-page", "page-before-detour"
_DETOUR = "lookup"


class _Stop(NamedTuple):
    address: str
    query: dict[str, str]


def register_pages(pages: dict[str, Any]) -> None:
    st.session_state[_PAGES] = pages


def page(address: str) -> Any:
    """For `st.page_link` and `st.switch_page`: ``home``, ``learn``, ``puzzles``, ``play`` …"""
    return st.session_state[_PAGES][address]


def run_page(current: Any) -> None:
    """Shows the page that `st.navigation` chose, and remembers it for `way_back`."""
    address = current.url_path or "home"
    if st.session_state.get(_LAST, address) != address:
        # Whichever view the new page shows, the learner has just arrived at it.
        scroll_again()
    st.session_state[_LAST] = address
    current.run()
    if address != _DETOUR:
        st.session_state[_BEFORE_DETOUR] = _Stop(address, st.query_params.to_dict())


def current_address() -> str:
    return str(st.session_state[_LAST])


def way_back(current: str, address: str) -> dict[str, str]:
    """On the look-up page, the query that leads to where the learner left the page `address`."""
    left: _Stop | None = st.session_state.get(_BEFORE_DETOUR)
    return left.query if left and (current, address) == (_DETOUR, left.address) else {}


def leave_soon(address: str, query: dict[str, str] | None = None) -> None:
    """A callback cannot change the page; `leave_if_due` then does."""
    st.session_state[_WANTED] = address, query


def leave_if_due() -> None:
    if wanted := st.session_state.pop(_WANTED, None):
        address, query = wanted
        st.switch_page(page(address), query_params=query)

"""The page's address: reading what anybody may have typed, and links that start from it."""

import re
from urllib.parse import urljoin

import streamlit as st


def place_in_address(name: str) -> int:
    """The place in a list, from 0, that a query parameter gives from 1. By default the first."""
    given = st.query_params.get(name, "")
    return int(given) - 1 if re.fullmatch(r"[1-9][0-9]{0,8}", given) else 0


def own_link(address: str) -> str:
    """`address` is a page of this app with its query. The host is as this browser knows it."""
    return urljoin(str(st.context.url or "").rstrip("/"), address)

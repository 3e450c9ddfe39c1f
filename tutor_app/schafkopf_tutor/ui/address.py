"""Reading the page's address, which anybody may have typed."""

import re

import streamlit as st


def place_in_address(name: str) -> int:
    """The place in a list, from 0, that a query parameter gives from 1. By default the first."""
    given = st.query_params.get(name, "")
    return int(given) - 1 if re.fullmatch(r"[1-9][0-9]{0,8}", given) else 0

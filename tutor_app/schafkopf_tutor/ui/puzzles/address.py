"""Opening another puzzle. The address names it, so that a reload comes back to it."""

from collections.abc import Mapping
from typing import NoReturn

import streamlit as st


def go_to(query: Mapping[str, str]) -> NoReturn:
    st.query_params.from_dict(query)
    st.rerun()

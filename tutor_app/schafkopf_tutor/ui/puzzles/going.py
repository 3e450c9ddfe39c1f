"""Opening another puzzle. The address names it, so that a reload comes back to it."""

from collections.abc import Mapping
from typing import NoReturn

import streamlit as st

from schafkopf_tutor.ui.scrolling import rerun_from_top


def go_to(query: Mapping[str, str]) -> NoReturn:
    st.query_params.from_dict(query)
    rerun_from_top()

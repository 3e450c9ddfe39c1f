"""A click on a linked term shows its explanation in place."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.ui.markup import source

_mount = st.components.v2.component(
    "term_popover", js=source("learn/terms.js"), isolate_styles=False
)


def explain_terms(words: Wording) -> None:
    _mount(key="terms", data={"more": words("learn.to-glossary")})

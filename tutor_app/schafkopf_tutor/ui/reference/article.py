"""Shows HTML whose links within the look-up page work without a reload."""

from collections.abc import Iterable
from urllib.parse import parse_qsl
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf_tutor.ui.markup import as_html, source
from schafkopf_tutor.ui.safety import guarded

SEARCH = "search"
"""The key of the search box, which following a link empties."""

_KEY = "lookup-article"
_mount = st.components.v2.component(
    "lookup_article",
    html='<div class="article"></div>',
    js=source("reference/article.js"),
    css=source("reference/article.css"),
)


def show_article(parts: Iterable[Element]) -> None:
    _mount(key=_KEY, data={"html": as_html(*parts)}, on_follow_change=_follow)


@guarded
def _follow() -> None:
    if query := st.session_state[_KEY].get("follow"):
        st.query_params.from_dict(dict(parse_qsl(str(query).removeprefix("?"))))
        st.session_state[SEARCH] = ""

"""Shows HTML whose links within the look-up page work without a reload."""

from collections.abc import Iterable
from importlib.resources import files
from urllib.parse import parse_qsl
from xml.etree.ElementTree import Element, tostring

import streamlit as st

from schafkopf_tutor.ui.safety import guarded

SEARCH = "search"
"""The key of the search box, which following a link empties."""

_KEY = "lookup-article"
_FOLDER = files("schafkopf_tutor.ui.lookup")
_mount = st.components.v2.component(
    "lookup_article",
    html='<div class="article"></div>',
    js=(_FOLDER / "article.js").read_text("utf-8"),
    css=(_FOLDER / "article.css").read_text("utf-8"),
)


def show_article(parts: Iterable[Element]) -> None:
    html = "".join(tostring(part, encoding="unicode", method="html") for part in parts)
    _mount(key=_KEY, data={"html": html}, on_follow_change=_follow)


@guarded
def _follow() -> None:
    if query := st.session_state[_KEY].get("follow"):
        st.query_params.from_dict(dict(parse_qsl(str(query).removeprefix("?"))))
        st.session_state[SEARCH] = ""

"""Keeps a page going after its connection was lost, and says so while it is."""

from datetime import timedelta

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.ui.markup import source

_mount = st.components.v2.component(
    "connection", js=source("connection/watch.js"), css=source("connection/notice.css")
)
_KEY = "connection"


# A server that was restarted, or has forgotten the visit, ignores all taps until it has drawn the
# page again. After a reconnection Streamlit asks for that only if something runs on a timer.
@st.fragment(run_every=timedelta(hours=1))
def watch_connection(words: Wording) -> None:
    """The browser sends a ping when it is in doubt, and gets it back from here."""
    texts = {name: words(f"connection.{name}") for name in ("lost", "reload", "tap-again")}
    echo = st.session_state.get(_KEY, {}).get("ping")
    # For a dict within the dict, Streamlit would load pandas before the first page.
    _mount(key=_KEY, data={**texts, "echo": echo}, on_ping_change=lambda: None)

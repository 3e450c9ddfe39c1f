"""Draws a page again when somebody else changes what it shows."""

import streamlit as st

from schafkopf_tutor.store.live import key_of, listen
from schafkopf_tutor.ui.identity import this_database
from schafkopf_tutor.ui.markup import source

_mount = st.components.v2.component("live", js=source("live/live.js"))


def follow(*topics: str, key: str = "live", seconds: float | None = None) -> None:
    """Reruns the surrounding fragment when one of the `topics` is published, and after `seconds`.

    Whoever can guess a topic can learn when it is published, and nothing more.
    """
    listen(this_database().engine)
    data = {"keys": [key_of(topic) for topic in topics], "seconds": seconds}
    _mount(key=key, data=data, on_look_change=lambda: None)

"""The browser window's own memory of its profile, which the server's session cannot be."""

import streamlit as st

from schafkopf_tutor.ui.markup import source

_mount = st.components.v2.component("window", js=source("window.js"))


def window_profile(shown: int | None, choices: list[int]) -> int | None:
    """Has the window remember `shown`, and returns what it remembers: None until it has told us.

    A window that knows of no profile takes the first of the `choices`.
    """
    with st.container(key="window"):
        # For a list or a dict in here, Streamlit would load pandas before the first page.
        data = {"shown": shown, "choices": tuple(choices)}
        profile = _mount(key="window-memory", data=data, on_profile_change=lambda: None).profile
    return profile if isinstance(profile, int) else None

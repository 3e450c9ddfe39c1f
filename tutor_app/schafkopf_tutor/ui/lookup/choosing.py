"""Choices that are links, so that each can be bookmarked and the back button undoes it."""

from collections.abc import Mapping

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.lookup.links import GAMES
from schafkopf_tutor.ui.navigation import page


def choose_by_link(name: str, labels: Mapping[str, str], **kept: str) -> str:
    """The value that the address gives for `name`, or else the first of `labels`."""
    asked = st.query_params.get(name, "").strip().lower()
    chosen = asked if asked in labels else next(iter(labels))
    with st.container(key=f"choose-{name}", horizontal=True, gap=None):
        for value, label in labels.items():
            box = st.container(
                key=f"{name}-{value}{'-chosen' * (value == chosen)}", width="content"
            )
            box.page_link(page("lookup"), label=label, icon="", query_params={**kept, name: value})
    return chosen


def game_labels(words: Wording) -> dict[str, str]:
    return {game: words(f"lookup.family-{load_rules(game).family}") for game in GAMES}

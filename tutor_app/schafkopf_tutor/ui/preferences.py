"""The settings menu: language, deck, pace and profiles."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from schafkopf.coach import Strength
from schafkopf.text.catalogue import LANGUAGES
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.profiles import show_profiles, shown_name
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_USUAL = "usual"


def show_preferences(visit: Visit, address: str) -> None:
    words, settings = visit.words, visit.settings
    label = words("shell.settings")
    if name := shown_name(visit):
        label += f" **{as_text(name)}**"
    # With a key for each page, the menu closes when its link is followed.
    with st.popover(label, icon=":material/settings:", type="tertiary", key=f"menu-{address}"):
        _setting(visit, "language", LANGUAGES, visit.language)
        _setting(visit, "deck", (_USUAL, "german", "french"), settings.deck or _USUAL)
        _setting(visit, "pace", ("slow", "normal", "fast"), settings.pace)
        if visit.learners:
            show_profiles(visit, visit.learners)
        else:
            st.caption(words("store.visitor"))
        st.page_link(page("code"), label=words("code.link"), icon=":material/key:")


def choose_bots(visit: Visit) -> None:
    """For the next match or practice deal."""
    with st.container(gap="xxsmall"):
        _setting(visit, "bots", [level.value for level in Strength], visit.settings.bots.value)
        st.caption(visit.words(f"coach.{visit.settings.bots}-line"))


def choose_aids(visit: Visit, hints: bool = True, guard: bool = True) -> None:
    """Among those that are allowed."""
    row = st.container(key="aids", horizontal=True)
    aids = ("always_hint", "play.always-hint", hints), ("guard", "coach.guard", guard)
    for name, label, is_allowed in aids:
        if is_allowed:
            row.toggle(visit.words(label), **_bound(visit, name, getattr(visit.settings, name)))


def _setting(visit: Visit, name: str, values: Sequence[str], current: str) -> None:
    labels = {value: visit.words(f"shell.{name}-{value}") for value in values}
    label, bound = visit.words(f"shell.{name}"), _bound(visit, name, current)
    with st.container(key=f"setting-{name}"):
        st.radio(label, values, format_func=labels.__getitem__, horizontal=True, **bound)


def _bound(visit: Visit, name: str, current: object) -> dict[str, Any]:
    """The arguments that make a widget show a setting, and save it when changed."""
    # A key for each learner, or the browser would send the earlier one's value as a change.
    key = f"setting-{name}-{visit.progress.learner}"

    @guarded
    def save() -> None:
        value = st.session_state[key]
        visit.progress.change_settings(**{name: None if value == _USUAL else value})

    st.session_state[key] = current
    return {"key": key, "on_change": save}

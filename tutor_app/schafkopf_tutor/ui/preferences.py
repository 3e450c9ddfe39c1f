"""The settings menu: language, deck, pace and profiles."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from schafkopf.coach import Strength
from schafkopf.text.catalogue import LANGUAGES
from schafkopf_tutor.ui.identity import keep_cookie
from schafkopf_tutor.ui.profiles import show_profiles
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

_USUAL = "usual"


def show_preferences(visit: Visit) -> None:
    words, settings = visit.words, visit.settings
    with st.popover(words("shell.settings"), icon=":material/settings:", type="tertiary"):
        _setting(visit, "language", LANGUAGES, visit.language)
        _setting(visit, "deck", (_USUAL, "german", "french"), settings.deck or _USUAL)
        _setting(visit, "pace", ("slow", "normal", "fast"), settings.pace)
        if visit.learners:
            show_profiles(visit, visit.learners)
        else:
            st.caption(words("store.visitor"))
    keep_cookie()


def choose_bots(visit: Visit) -> None:
    """For the next match or practice deal."""
    with st.container(gap="xxsmall"):
        _setting(visit, "bots", [level.value for level in Strength], visit.settings.bots.value)
        st.caption(visit.words(f"coach.{visit.settings.bots}-line"))


def choose_aids(visit: Visit) -> None:
    row = st.container(key="aids", horizontal=True)
    for name, label in (("always_hint", "play.always-hint"), ("guard", "coach.guard")):
        row.toggle(visit.words(label), **_bound(visit, name, getattr(visit.settings, name)))


def _setting(visit: Visit, name: str, values: Sequence[str], current: str) -> None:
    labels = {value: visit.words(f"shell.{name}-{value}") for value in values}
    label, bound = visit.words(f"shell.{name}"), _bound(visit, name, current)
    st.radio(label, values, format_func=labels.__getitem__, horizontal=True, **bound)


def _bound(visit: Visit, name: str, current: object) -> dict[str, Any]:
    """The arguments that make a widget show a setting, and save it when changed."""
    key = f"setting-{name}"

    @guarded
    def save() -> None:
        value = st.session_state[key]
        visit.progress.change_settings(**{name: None if value == _USUAL else value})

    st.session_state[key] = current
    return {"key": key, "on_change": save}

"""Mounts the table in a page, and hands each answer to Python exactly once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from schafkopf.cards import Pattern
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Answer, Message, Scene
from schafkopf_tutor.ui.felt.payload import payload, read_answer
from schafkopf_tutor.ui.felt.sources import SCRIPTS, STYLES
from schafkopf_tutor.ui.markup import source
from schafkopf_tutor.ui.safety import guarded

_mount = st.components.v2.component("card_table", js=source(*SCRIPTS), css=source(*STYLES))
_LISTENERS, _OUTDATED = "table/listeners", "table/outdated"


class _Listener(NamedTuple):
    """Kept while its table is shown. In a callback, Streamlit would keep it for the whole visit."""

    scene: Scene
    pattern: Pattern
    on_answer: Callable[[Answer], None] | None
    is_current: Callable[[], bool]
    stamp: str


def show_scene(
    scene: Scene,
    *,
    key: str,
    words: Wording,
    on_answer: Callable[[Answer], None] | None = None,
    is_current: Callable[[], bool] = lambda: True,
    lead_in: Sequence[Scene] = (),
    double_click_guard: bool = True,
    stamp: str = "",
) -> None:
    """Draw `scene`, after playing the scenes of `lead_in` once, each for its `pause`.

    `on_answer` runs before the next rerun, and only for an answer that this scene offers. It does
    not run if `is_current` finds that another window has changed what the scene was drawn from.
    A scene that changes without a tap needs a `stamp`, which must differ whenever a tap would mean
    something else. `key` must stay the same from move to move, and contain no double underscore.
    """
    listeners = st.session_state.get(_LISTENERS, {})
    shown = {other: it for other, it in listeners.items() if other in st.session_state}
    listener = _Listener(scene, words.pattern, on_answer, is_current, stamp)
    st.session_state[_LISTENERS] = shown | {key: listener}
    turn = st.session_state.get(_turn_key(key), 0)
    if st.session_state.get(_OUTDATED) == (key, turn, stamp):
        note = Message(words("table.moved-on" if stamp else "table.outdated"), "hint")
        scene, lead_in = replace(scene, messages=(note, *scene.messages)), ()
    data = payload((*lead_in, scene), words)
    data.update(turn=turn, live=on_answer is not None, guard=double_click_guard, stamp=stamp)
    _mount(key=key, data=data, on_answer_change=partial(_answered, key))


@guarded
def _answered(key: str) -> None:
    event, turn = st.session_state[key].get("answer"), st.session_state.get(_turn_key(key), 0)
    listener: _Listener | None = st.session_state.get(_LISTENERS, {}).get(key)
    # A second click, sent before the first one's result was drawn, carries an old turn.
    if listener is None or not isinstance(event, dict) or event.get("turn") != turn:
        return
    st.session_state[_turn_key(key)] = turn + 1
    if event.get("stamp", "") != listener.stamp or not listener.is_current():
        st.session_state[_OUTDATED] = key, turn + 1, listener.stamp
    elif listener.on_answer and (answer := read_answer(event, listener.scene, listener.pattern)):
        listener.on_answer(answer)


def _turn_key(key: str) -> str:
    return f"{key}/turn"

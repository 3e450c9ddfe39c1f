"""Mounts the table in a page, and hands each answer to Python exactly once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import streamlit as st

from schafkopf.cards import Pattern
from schafkopf.text.wording import Wording
from schafkopf_tutor.scene import Answer, Scene
from schafkopf_tutor.ui.markup import source
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.table.payload import payload, read_answer

# A component is one module, so its parts are joined here instead of importing each other.
_SCRIPTS = ("dom", "cards", "felt", "controls", "motion", "table")
_mount = st.components.v2.component(
    "card_table",
    js=source(*(f"table/web/{name}.js" for name in _SCRIPTS)),
    css=source(*(f"table/web/{name}.css" for name in ("cards", "felt", "table", "steady"))),
)
_LISTENERS = "table/listeners"


class _Listener(NamedTuple):
    """Kept while its table is shown. In a callback, Streamlit would keep it for the whole visit."""

    scene: Scene
    pattern: Pattern
    on_answer: Callable[[Answer], None] | None


def show_table(
    scene: Scene,
    *,
    key: str,
    words: Wording,
    on_answer: Callable[[Answer], None] | None = None,
    lead_in: Sequence[Scene] = (),
    double_click_guard: bool = True,
) -> None:
    """Draw `scene`, after playing the scenes of `lead_in` once, each for its `pause`.

    `on_answer` runs before the next rerun, and only for an answer that this scene offers.
    `key` must stay the same from move to move, and contain no double underscore.
    """
    listeners = st.session_state.get(_LISTENERS, {})
    shown = {other: it for other, it in listeners.items() if other in st.session_state}
    st.session_state[_LISTENERS] = shown | {key: _Listener(scene, words.pattern, on_answer)}
    data = payload((*lead_in, scene), words)
    turn = st.session_state.get(_turn_key(key), 0)
    data.update(turn=turn, live=on_answer is not None, guard=double_click_guard)
    _mount(key=key, data=data, on_answer_change=partial(_answered, key))


@guarded
def _answered(key: str) -> None:
    event, turn = st.session_state[key].get("answer"), st.session_state.get(_turn_key(key), 0)
    listener: _Listener | None = st.session_state.get(_LISTENERS, {}).get(key)
    # A second click, sent before the first one's result was drawn, carries an old turn.
    if listener is None or not isinstance(event, dict) or event.get("turn") != turn:
        return
    st.session_state[_turn_key(key)] = turn + 1
    if listener.on_answer and (answer := read_answer(event, listener.scene, listener.pattern)):
        listener.on_answer(answer)


def _turn_key(key: str) -> str:
    return f"{key}/turn"

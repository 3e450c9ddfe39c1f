"""Mounts the table in a page, and hands each answer to Python exactly once."""

from collections.abc import Callable, Sequence

import streamlit as st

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
    css=source(*(f"table/web/{name}.css" for name in ("cards", "felt", "table"))),
)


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
    turn_key = f"{key}/turn"
    turn = st.session_state.setdefault(turn_key, 0)

    @guarded
    def answered() -> None:
        event = st.session_state[key].get("answer")
        # A second click, sent before the first one's result was drawn, carries an old turn.
        if not isinstance(event, dict) or event.get("turn") != st.session_state[turn_key]:
            return
        st.session_state[turn_key] += 1
        if on_answer and (answer := read_answer(event, scene, words.pattern)):
            on_answer(answer)

    data = payload((*lead_in, scene), words)
    data.update(turn=turn, live=on_answer is not None, guard=double_click_guard)
    _mount(key=key, data=data, on_answer_change=answered)

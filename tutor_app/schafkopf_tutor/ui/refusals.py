"""Saying why a change has been refused: at once, or after a callback when the page is drawn."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.ui.safety import as_text, guarded

P = ParamSpec("P")
_WHY = "refusal"


def succeeds(words: Wording, change: Callable[[], object]) -> bool:
    """If not, the page says why."""
    try:
        change()
    except RefusedError as error:
        st.warning(as_text(words.say(error.why)))
        return False
    return True


def callback(action: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Callable[[], None]:
    """For a widget. `show_refusal` then says why it has changed nothing."""
    return partial(_attempt, partial(action, *args, **kwargs))


def show_refusal(words: Wording) -> None:
    # Always there, so that what follows keeps its place.
    place = st.empty()
    if why := st.session_state.pop(_WHY, None):
        place.warning(as_text(words.say(why)))


@guarded
def _attempt(action: Callable[[], object]) -> None:
    try:
        action()
    except (RefusedError, RuleError) as error:
        st.session_state[_WHY] = error.why

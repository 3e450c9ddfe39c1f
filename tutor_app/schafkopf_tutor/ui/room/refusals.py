"""A refusal in a callback, kept until the page is drawn."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.party.terms import PartyRefusedError
from schafkopf_tutor.store.classes import ClassRefusedError
from schafkopf_tutor.ui.safety import as_text, guarded

P = ParamSpec("P")
_WHY = "room/refusal"


def callback(action: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Callable[[], None]:
    return partial(_attempt, partial(action, *args, **kwargs))


def show_refusal(words: Wording) -> None:
    # Always there, so that what follows keeps its place.
    place = st.empty()
    if why := st.session_state.pop(_WHY, None):
        place.error(as_text(words.say(why)))


@guarded
def _attempt(action: Callable[[], object]) -> None:
    try:
        action()
    except (ClassRefusedError, PartyRefusedError, RuleError) as error:
        st.session_state[_WHY] = error.why

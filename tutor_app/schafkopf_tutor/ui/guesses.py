"""Looking up a code that anybody may have made up."""

import time
from collections.abc import Callable
from typing import Literal, get_args

import streamlit as st

from schafkopf_tutor.server.guesses import Found, Guesses

CodeKind = Literal["recovery", "class", "party"]
_GUESSES = {kind: Guesses(time.monotonic) for kind in get_args(CodeKind)}


def look_up(kind: CodeKind, code: str, find: Callable[[str], Found | None]) -> Found | None:
    """Raises `RefusedError` after too many wrong codes of that kind."""
    found_before = f"found-code/{kind}"
    # Others' wrong guesses must not throw out one who has found it, and is typing his name.
    if st.session_state.get(found_before) == code:
        found = find(code)
    else:
        found = _GUESSES[kind].attempt(st.context.ip_address or "local", lambda: find(code))
    st.session_state[found_before] = None if found is None else code
    return found

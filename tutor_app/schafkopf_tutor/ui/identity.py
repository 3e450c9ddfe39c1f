"""Which learner a browser tab is: a profile of this machine, or a visitor known by a cookie."""

import json
from datetime import UTC, datetime

import streamlit as st

from schafkopf_tutor.hosting import is_direct, is_shared
from schafkopf_tutor.progress.database import Database
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.visitors import token_from, visitor

COOKIE = "schafkopf_learner"
_LEARNER, _TOKEN = "learner", "token"
_LIFE = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
_SET_COOKIE = """<script>document.cookie = %s +
(location.protocol === "https:" ? "; Secure" : "")</script>"""


def is_visitor() -> bool:
    return is_shared() or not is_direct(st.context.headers)


def current_learner(database: Database) -> int:
    """A tab keeps its learner, even if someone picks another profile in a second tab."""
    if _LEARNER not in st.session_state:
        now = datetime.now(UTC)
        if is_visitor():
            # Python sees a new cookie only from the next connection on.
            token = st.session_state.setdefault(_TOKEN, token_from(st.context.cookies.get(COOKIE)))
            st.session_state[_LEARNER] = visitor(database, token, now)
        else:
            st.session_state[_LEARNER] = Learners(database).current(now).id
    learner: int = st.session_state[_LEARNER]
    return learner


def forget_all_but_who() -> None:
    for key in set(st.session_state) - {_LEARNER, _TOKEN}:
        del st.session_state[key]


def become(learner: int) -> None:
    forget_all_but_who()
    st.session_state[_LEARNER] = learner


def keep_cookie() -> None:
    if token := st.session_state.get(_TOKEN):
        cookie = f"{COOKIE}={token}; Path=/; Max-Age={_LIFE}; SameSite=Lax"
        script = _SET_COOKIE % json.dumps(cookie)
        st.container(key="cookie").html(script, unsafe_allow_javascript=True)

"""Which learner a window shows: one of the owner's profiles, or the visitor whose browser it is."""

from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path

import streamlit as st

from schafkopf_tutor.server.gate import COOKIE
from schafkopf_tutor.server.owner import this_owner
from schafkopf_tutor.store.database import Database, StoreError, database_address, open_database
from schafkopf_tutor.store.learners import Learner, Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.tokens import token_from
from schafkopf_tutor.store.visitors import Browser
from schafkopf_tutor.ui.window import window_profile

_SHOWN, _PROFILE, _TOKEN = "who/shown", "who/profile", "who/token"
_NEWS = "who/news"


class Nobody(Enum):
    """Why a window of the owner shows no learner."""

    NOT_HEARD_YET = auto()
    DELETED = auto()


def this_database() -> Database:
    return _database(database_address())


def this_browser() -> Browser:
    # A browser that refuses cookies gets another with each connection, so the first one counts.
    token = st.session_state.setdefault(_TOKEN, token_from(st.context.cookies.get(COOKIE)))
    return Browser(this_database(), token)


def is_visitor() -> bool:
    owner = this_owner()
    return owner is None or not owner.is_in(st.context.cookies)


def is_guest() -> bool:
    """A visitor of a server with an owner, unless a code has led him to one of its profiles."""
    learner = this_browser().learner()
    return this_owner() is not None and learner not in Learners(this_database()).all()


def owners_choices() -> list[Learner]:
    """His profiles, and then whatever his browser has done as a visitor."""
    profiles, guest = Learners(this_database()).all(), this_browser().learner()
    return profiles if guest is None or guest in profiles else [*profiles, guest]


def identify() -> Nobody | None:
    """Call this once in a full run, before anything reads what the session remembers."""
    now = datetime.now(UTC)
    progress = this_browser().progress(now) if is_visitor() else _owners_progress(now)
    if isinstance(progress, Nobody):
        st.session_state.pop(_SHOWN, None)
        return progress
    if st.session_state.get(_SHOWN, progress).learner != progress.learner:
        forget_all_but_who()
        tell_soon("shell.replaced")
    st.session_state[_SHOWN] = progress
    return None


def shown_progress() -> Progress:
    progress: Progress = st.session_state[_SHOWN]
    return progress


def tell_soon(sentence: str) -> None:
    """The next page says this once: why the window shows another learner."""
    st.session_state[_NEWS] = sentence


def take_news() -> str | None:
    news: str | None = st.session_state.pop(_NEWS, None)
    return news


def is_outdated() -> bool:
    """Whether the learner on the page has since been deleted, or has left this browser."""
    if _SHOWN not in st.session_state:
        return False
    shown = shown_progress().learner
    try:
        if is_visitor():
            return shown != this_browser().progress(datetime.now(UTC)).learner
        return shown not in (learner.id for learner in owners_choices())
    except StoreError:
        return False


def forget_all_but_who() -> None:
    for key in set(st.session_state) - {_SHOWN, _PROFILE, _TOKEN}:
        del st.session_state[key]


def become(learner: int) -> None:
    """From the next full run on. A visitor's browser must already lead to the `learner`."""
    forget_all_but_who()
    st.session_state.pop(_SHOWN, None)
    if not is_visitor():
        st.session_state[_PROFILE] = learner
        Learners(this_database()).choose(learner, datetime.now(UTC))


def _owners_progress(now: datetime) -> Progress | Nobody:
    latest = Learners(this_database()).current(now).id
    choices = sorted((learner.id for learner in owners_choices()), key=lambda id: id != latest)
    shown = st.session_state.get(_PROFILE)
    remembered = window_profile(shown, choices)
    profile = shown or remembered or (latest if len(choices) == 1 else None)
    if profile is None:
        return Nobody.NOT_HEARD_YET
    if profile not in choices:
        return Nobody.DELETED
    st.session_state[_PROFILE] = profile
    return Progress(this_database(), profile)


@st.cache_resource(show_spinner=False)
def _database(address: Path | str) -> Database:
    return open_database(address)

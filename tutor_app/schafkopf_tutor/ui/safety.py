"""Keeps tracebacks from learners, and users' text from being read as Markdown."""

import logging
import re
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf_tutor.store.database import StoreError
from schafkopf_tutor.ui.identity import is_outdated, is_visitor
from schafkopf_tutor.ui.visit import browser_words

P = ParamSpec("P")
_log = logging.getLogger(__name__)


def guarded(part: Callable[P, None]) -> Callable[P, None]:
    """For pages, fragments and callbacks: a fault is logged, and shown as one plain sentence."""

    @wraps(part)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            part(*args, **kwargs)
        except Exception as error:
            if is_outdated():
                # The whole page then says what has become of its learner.
                st.rerun()
            if isinstance(error, StoreError):
                # A visitor can mend nothing, and has no business with the server's files.
                _show(Statement("store.ask-the-host") if is_visitor() else error.why)
            else:
                _log.exception("%s failed", part.__name__)
                _show(Statement("shell.fault"))

    return run


def as_text(text: str) -> str:
    """For labels and alerts, which render Markdown."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
    # Streamlit finds links, icons and emoji codes even after the escapes are undone.
    return re.sub(r"\\[:@]|(?<=www)\\\.|\\-(?=\\[->])", "\\g<0>\u2060", escaped)


def _show(why: Statement) -> None:
    st.error(as_text(browser_words().say(why)))

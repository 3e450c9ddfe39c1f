"""What a visitor is told above the page: how to get to progress that he may be missing."""

from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.server.owner import PARAMETER
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.ui.identity import is_guest, this_browser, this_database
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit


def greet_visitor(visit: Visit, is_home: bool) -> None:
    words, learner = visit.words, this_browser().learner()
    # An owner may come by a bookmark of any page, and would think that all is lost.
    if is_guest() and (is_home or (learner is None and not _is_invited())):
        _ask_for_link(words)
    if is_home and not (learner and Codes(this_database()).has_one(learner.id)):
        label = words("code.note-yours" if learner else "code.been-here")
        st.page_link(page("code"), label=label, icon=":material/key:")


def _is_invited() -> bool:
    """To a friend's game."""
    return urlsplit(str(st.context.url)).path == "/friends" and bool(st.query_params)


def _ask_for_link(words: Wording) -> None:
    """A plain form, since only the answer to a request of the browser can set the cookie."""
    field = Element("input", name=PARAMETER, required="", autocomplete="off")
    label = tag("label", words("shell.owner-link"), field)
    form = tag("form", label, tag("button", words("shell.owner-open")))
    summary = tag("summary", words("shell.guest-here"))
    show_html(tag("details", summary, tag("p", words("shell.owner-how")), form, css="guest"))

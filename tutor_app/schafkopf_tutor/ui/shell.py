"""The frame around every page: navigation, language, deck and profiles."""

from functools import cache, partial
from threading import Timer

import streamlit as st

from schafkopf.art import suit_svg
from schafkopf.cards import Suit
from schafkopf.coach import warm_up
from schafkopf.text.wording import Wording
from schafkopf_tutor.server.startup import load
from schafkopf_tutor.ui.connection import watch_connection
from schafkopf_tutor.ui.guest import greet_visitor
from schafkopf_tutor.ui.identity import Nobody, identify, take_news
from schafkopf_tutor.ui.markup import source
from schafkopf_tutor.ui.navigation import register_pages, run_page
from schafkopf_tutor.ui.profiles import ask_for_profile
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.sitemap import PAGES
from schafkopf_tutor.ui.top_bar import show_top_bar
from schafkopf_tutor.ui.visit import Visit, browser_words, current_visit

_SECONDS_TO_SETTLE = 1.5


@guarded
def show_app() -> None:
    icon = suit_svg(Suit.EICHEL, "german")
    st.set_page_config(page_title="Schafkopf Tutor", page_icon=icon, layout="wide")
    # `st.html` loads its code later than text does, which would show the page unstyled first.
    style = f"<style>{source('shell.css', 'print.css')}</style>"
    st.container(key="style").markdown(style, unsafe_allow_html=True)
    nobody = identify()
    visit = None if nobody else current_visit()
    words = visit.words if visit else browser_words()
    pages = {
        it.address: st.Page(
            partial(_show_page, it.package, visit),
            title=words(f"shell.{it.address}"),
            icon=f":material/{it.icon}:",
            url_path=it.address,
            default=it.address == "home",
        )
        for it in PAGES
    }
    register_pages(pages)
    # Streamlit's own navigation hides behind a chevron on phones.
    current = st.navigation(list(pages.values()), position="hidden")
    if visit is None:
        if nobody is Nobody.DELETED:
            _watch(words)
            ask_for_profile(words)
        return
    show_top_bar(visit, current.url_path or "home")
    _watch(words)
    if news := take_news():
        st.toast(words(news), duration="long")
    # Always there, since the page would be drawn anew if its place changed.
    with st.container(key="greeting", gap="xsmall"):
        if not visit.learners:
            greet_visitor(visit, is_home=current.url_path == "")
    run_page(current)
    _warm_up_soon()


def _watch(words: Wording) -> None:
    with st.container(key="overlay"):
        watch_connection(words)


@cache
def _warm_up_soon() -> None:
    """Not at once: the browser is still fetching the scripts that the first page needs."""
    timer = Timer(_SECONDS_TO_SETTLE, warm_up)
    timer.daemon = True
    timer.start()


def _show_page(package: str, visit: Visit | None) -> None:
    load(f"{__package__}.{package}").show(visit)

"""Small tiles that lead to what there is beyond the lessons."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.sitemap import PAGES
from schafkopf_tutor.ui.tiles import tile

_ADDRESSES = ("friends", "pub", "score", "board", "studies", "class")


def show_ways(words: Wording) -> None:
    st.header(words("home.ways"), anchor=False)
    icons = {it.address: it.icon for it in PAGES}
    with st.container(key="grid-ways"):
        for address in _ADDRESSES:
            icon, title = tag("i", icons[address], css="icon"), words(f"home.way-{address}")
            icon.set("aria-hidden", "true")
            with st.container(key=f"tile-way-{address}"):
                show_html(tile(icon, title, words(f"home.way-{address}-text")))
                st.page_link(page(address), label=title)

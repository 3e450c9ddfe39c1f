"""Passing things on: a link to copy, and a deal as a link or a record."""

import json
from urllib.parse import urlsplit

import streamlit as st

from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.imports.link import PARAMETER, invitation_to, link_code
from schafkopf_tutor.server.access import is_loopback
from schafkopf_tutor.ui.address import own_link
from schafkopf_tutor.ui.copy_box import show_copyable
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_link(visit: Visit, address: str) -> None:
    """`address` is a page of this app with its query."""
    link = own_link(address)
    show_copyable(link, "link")
    if visit.learners:
        st.caption(visit.words("sharing.link-local"))
    elif is_loopback(host := urlsplit(link).hostname or ""):
        st.caption(as_text(visit.words("sharing.link-loopback", host=host)))


def show_sharing(visit: Visit, deal: Deal, seat: int) -> None:
    words = visit.words
    if invitation := invitation_to(deal, seat):
        st.markdown(words("sharing.link"))
        show_link(visit, f"bring?{PARAMETER}={link_code(invitation)}")
    else:
        st.caption(words("sharing.link-unknown" if deal.is_over else "sharing.link-later"))
    st.download_button(
        words("sharing.export"),
        json.dumps(write_record(deal).to_json()) + "\n",
        file_name=f"{words('sharing.file-name')}-{visit.today()}.jsonl",
        mime="application/jsonl",
        icon=":material/download:",
        help=words("sharing.export-help"),
        on_click="ignore",
        key="export-game",
    )

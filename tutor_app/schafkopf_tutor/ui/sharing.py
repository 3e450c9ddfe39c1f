"""Passing a deal on: as a record, and as a link with the same cards."""

import json
from urllib.parse import urljoin

import streamlit as st

from schafkopf.records.writing import write_record
from schafkopf.rules.deal import Deal
from schafkopf_tutor.bringing.link import PARAMETER, invitation_to, link_code
from schafkopf_tutor.ui.visit import Visit


def show_sharing(visit: Visit, deal: Deal, seat: int) -> None:
    words = visit.words
    if invitation := invitation_to(deal, seat):
        st.markdown(words("sharing.link"))
        address = urljoin(str(st.context.url or "").rstrip("/"), "bring")
        with st.container(key="share-link"):
            st.code(f"{address}?{PARAMETER}={link_code(invitation)}", None, wrap_lines=True)
        if visit.learners:
            st.caption(words("sharing.link-local"))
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

"""Above the review of a deal from a log: which one it is, and what to know about its bill."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.imports.source import Source
from schafkopf_tutor.ui.safety import as_text

_OTHER_BILL = ("price", "other-loser", "pot")
"""The notes which say that our bill is not what was paid."""


def show_source(source: Source, seat: int, words: Wording) -> None:
    with st.container(key="review-source", gap="xsmall"):
        parts = (source.title(words), words("source.own-name", name=source.players[seat]))
        st.markdown(as_text(" · ".join(filter(None, parts))))
        for note in source.notes:
            show = st.warning if note.id in _OTHER_BILL else st.caption
            show(as_text(words.say(note)))

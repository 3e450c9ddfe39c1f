"""The puzzles page: one puzzle, the streak and the past days, and the list of all."""

from importlib.resources import files

import streamlit as st

from schafkopf_tutor.puzzles.collection import Collection, all_puzzles
from schafkopf_tutor.puzzles.links import Opened, follow
from schafkopf_tutor.puzzles.standing import standing_of
from schafkopf_tutor.ui.puzzles.days import show_days
from schafkopf_tutor.ui.puzzles.listing import show_listing
from schafkopf_tutor.ui.puzzles.solving import show_puzzle
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scrolling import scroll_if_due
from schafkopf_tutor.ui.visit import Visit

_STYLE = (files("schafkopf_tutor.ui.puzzles") / "puzzles.css").read_text("utf-8")


def show(visit: Visit) -> None:
    st.html(f"<style>{_STYLE}</style>")
    collection = all_puzzles()
    _show_page(visit, collection, follow(st.query_params, collection, visit.today()))
    scroll_if_due()


# An answer reruns only this, so midnight does not swap the puzzle under the learner's hands.
@st.fragment
@guarded
def _show_page(visit: Visit, collection: Collection, opened: Opened) -> None:
    words, standing = visit.words, standing_of(visit.progress)
    with st.container(key="puzzle-page"):
        with st.container(key="puzzle"):
            if opened.trouble:
                st.info(words(f"puzzle.{opened.trouble}"))
            if opened.puzzle:
                show_puzzle(visit, collection, standing, opened.puzzle, opened.day)
            else:
                st.info(words("puzzle.no-daily"))
        with st.container(key="puzzle-days"):
            show_days(visit, standing, opened.day)
    show_listing(words, collection, standing, opened.puzzle)
    if faults := collection.faults:
        with st.expander(words("puzzle.unreadable", count=len({it.file for it in faults}))):
            st.text("\n".join(f"{it.file.name}:{it.line}: {words.say(it.why)}" for it in faults))

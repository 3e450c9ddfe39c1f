"""The teacher's questions as a sheet to print."""

import streamlit as st

from schafkopf_tutor.learning.room.slide import read_slide
from schafkopf_tutor.learning.room.worksheet import worksheet_html
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.store.slides import Slides
from schafkopf_tutor.ui.house_rules.sheet import sheet_buttons, show_sheet
from schafkopf_tutor.ui.visit import Visit

_LONGEST_TITLE = 80


def show_worksheet(visit: Visit, group: Class, slides: Slides) -> None:
    words, listed = visit.words, [read_slide(it.data) for it in slides.all()]
    if not listed:
        st.info(words("room.sheet-empty"))
        return
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    title = controls.text_input(words("room.sheet-title"), group.name, _LONGEST_TITLE, width=320)
    # Off at first, since this computer may be the one at the projector.
    solutions = controls.toggle(words("room.sheet-with-solutions"), key="sheet-solutions")
    html = worksheet_html(
        title, listed, words, lambda it: visit.words_at(it.table, it.learner), solutions
    )
    with controls:
        sheet_buttons(words, html, "room.sheet-file")
    show_sheet(words, html, "room.worksheet")

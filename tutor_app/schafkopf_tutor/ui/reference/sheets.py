"""A game's cheat sheet, on the page and on paper."""

import streamlit as st

from schafkopf_tutor.learning.reference.cheat_sheet import SHEETS, cheat_sheet_html
from schafkopf_tutor.learning.reference.links import Part
from schafkopf_tutor.shared.house_rules.titles import preset_title
from schafkopf_tutor.ui.house_rules.sheet import sheet_buttons, show_sheet
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.reference.choices import choose_game
from schafkopf_tutor.ui.visit import Visit


def show_cheat_sheet(visit: Visit) -> None:
    labels = {preset: preset_title(visit.words, preset) for preset in SHEETS}
    rules = choose_game(visit, labels, Part.SHEETS)
    words = visit.words_at(rules)
    html = cheat_sheet_html(words, rules)
    with st.container(horizontal=True, vertical_alignment="center"):
        sheet_buttons(words, html, "lookup.file-name")
        st.page_link(page("table"), label=words("lookup.house-rules"))
    show_sheet(words, html)

"""Look up: glossary, cheat sheets, odds and history. The address says what is shown."""

from collections.abc import Callable

import streamlit as st

from schafkopf_tutor.learning.reference.history import history
from schafkopf_tutor.learning.reference.links import Part
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import page, way_back
from schafkopf_tutor.ui.reference.article import show_article
from schafkopf_tutor.ui.reference.choices import choose_by_link
from schafkopf_tutor.ui.reference.glossary import show_glossary
from schafkopf_tutor.ui.reference.odds import show_odds
from schafkopf_tutor.ui.reference.sheets import show_cheat_sheet
from schafkopf_tutor.ui.visit import Visit

_PARTS: dict[str, Callable[[Visit], None]] = {
    Part.GLOSSARY: show_glossary,
    Part.SHEETS: show_cheat_sheet,
    Part.ODDS: show_odds,
    Part.HISTORY: lambda visit: show_article(history(visit.words)),
}


def show(visit: Visit) -> None:
    use_styles("reference/reference.css")
    with st.container(key="lookup-heading", horizontal=True, vertical_alignment="center"):
        st.title(visit.words("shell.lookup"), width="content")
        if query := way_back("lookup", "learn"):
            label, icon = visit.words("lookup.back-to-learn"), ":material/arrow_back:"
            st.page_link(page("learn"), label=label, icon=icon, query_params=query)
    labels = {str(part): visit.words(f"lookup.part-{part}") for part in _PARTS}
    _PARTS[choose_by_link("part", labels)](visit)

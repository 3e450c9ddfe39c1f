"""My table: choose, change and print the rules of the table that one really sits at."""

import streamlit as st

from schafkopf_tutor.games.imports.table_link import TABLE_PARAMETER
from schafkopf_tutor.games.own_rules.draft import open_draft
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.my_table.editor import show_editor
from schafkopf_tutor.ui.my_table.offer import show_offer
from schafkopf_tutor.ui.my_table.overview import show_overview
from schafkopf_tutor.ui.scroll import scroll_if_due
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("my_table/my_table.css")
    st.title(visit.words("shell.table"))
    code = st.query_params.get(TABLE_PARAMETER)
    if code is not None and show_offer(visit, code):
        return
    if draft := open_draft(visit.progress):
        show_editor(visit, draft)
    else:
        show_overview(visit)
    scroll_if_due()

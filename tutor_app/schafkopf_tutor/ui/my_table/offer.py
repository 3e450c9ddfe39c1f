"""What the link to someone else's table opens."""

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.bringing.table_link import read_table_code
from schafkopf_tutor.tables.choice import namesake
from schafkopf_tutor.tables.draft import adopt
from schafkopf_tutor.tables.sheet import sheet_html
from schafkopf_tutor.ui.my_table.sheet import SHEET_COLUMNS, show_differences, show_sheet
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scrolling import rerun_from_top
from schafkopf_tutor.ui.visit import Visit


def show_offer(visit: Visit, code: str) -> bool:
    """False if the link cannot be read, which has then been said."""
    try:
        table = read_table_code(code)
    except RuleError as error:
        st.error(visit.words.say(error.why), icon=":material/link_off:")
        return False
    words, own = visit.words_at(table.rules), namesake(visit.progress, table.name)
    left, right = st.columns(SHEET_COLUMNS, gap="medium")
    with right:
        show_sheet(words, sheet_html(words, table.name, table.rules))
    with left:
        st.markdown(as_text(words("my-table.offered", name=table.name)))
        show_differences(words, table.rules)
        if own and own.rules != table.rules:
            st.warning(as_text(words("my-table.offer-replaces", name=own.name)))
        keep = st.button(words("my-table.keep"), type="primary", width="stretch", key="keep-table")
        decline = st.button(words("my-table.decline"), width="stretch", key="decline-table")
        if keep and (refusals := adopt(visit.progress, table)):
            st.error(as_text(words("my-table.not-saved", why=refusals[0])))
        elif keep or decline:
            st.query_params.clear()
            rerun_from_top()
    return True

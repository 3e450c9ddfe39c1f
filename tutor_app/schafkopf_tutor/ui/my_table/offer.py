"""What the link to someone else's table opens."""

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.imports.table_link import read_table_code
from schafkopf_tutor.games.own_rules.choice import place_for
from schafkopf_tutor.games.own_rules.draft import adopt, open_draft
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.ui.house_rules.sheet import SHEET_COLUMNS, show_differences, show_sheet
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import rerun_from_top
from schafkopf_tutor.ui.visit import Visit


def show_offer(visit: Visit, code: str) -> bool:
    """False if the link cannot be read, which has then been said."""
    try:
        table = read_table_code(code)
    except RuleError as error:
        st.error(visit.words.say(error.why), icon=":material/link_off:")
        return False
    words, kept = visit.words_at(table.rules), place_for(visit.progress, table)
    left, right = st.columns(SHEET_COLUMNS, gap="medium")
    with right:
        show_sheet(words, sheet_html(words, table.name, table.rules))
    with left:
        st.markdown(as_text(words("my-table.offered", name=table.name)))
        show_differences(words, table.rules)
        if kept.name.casefold() != table.name.casefold():
            st.info(as_text(words("my-table.offer-renamed", name=table.name, kept=kept.name)))
        keep = st.button(words("my-table.keep"), type="primary", width="stretch", key="keep-table")
        decline = st.button(words("my-table.decline"), width="stretch", key="decline-table")
        if keep and (refusals := adopt(visit.progress, table)):
            st.error(as_text(words("my-table.not-saved", why=refusals[0])))
        elif keep or decline:
            if keep and open_draft(visit.progress):
                st.toast(as_text(words("my-table.kept", name=kept.name)), duration="long")
            st.query_params.clear()
            rerun_from_top()
    return True

"""The rules by which a sitting is played, and where My table has changed since it began."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import ChosenTable, changed_table
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.shared.house_rules.fields import changes_since
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.ui.house_rules.sheet import show_differences, show_sheet
from schafkopf_tutor.ui.play.lobby import begin_match
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import rerun_from_top
from schafkopf_tutor.ui.visit import Visit


def show_rules(words: Wording, agreement: Agreement) -> None:
    show_differences(words, agreement.rules)
    show_sheet(
        words,
        sheet_html(
            words, table_title(words, agreement.table_name, agreement.rules), agreement.rules
        ),
    )


def show_change(visit: Visit, agreement: Agreement) -> None:
    """One line above a match, which opens to the differences and the way to a new match."""
    table = changed_table(visit.progress, ChosenTable(agreement.table_name, agreement.rules))
    if table is None:
        return
    words = visit.words_at(agreement.rules)
    name = table_title(words, *table)
    is_same = bool(table.name) and table.name == agreement.table_name
    label = words("play.table-changed" if is_same else "play.other-table", table=name)
    with st.expander(as_text(label), icon=":material/info:", key="table-change"):
        if changes := changes_since(agreement.rules, table.rules):
            st.markdown("\n".join(f"- {as_text(words.say(change))}" for change in changes))
        st.caption(words("play.match-stays"))
        if st.button(as_text(words("play.new-match-at", table=name)), key="match-by-new-rules"):
            begin_match(visit, table, "match", visit.settings.bots)
            rerun_from_top()

"""The chosen table with its rule sheet, and what can be done with it."""

import streamlit as st

from schafkopf_tutor.games.imports.table_link import TABLE_PARAMETER, table_code
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.own_rules.draft import start_draft
from schafkopf_tutor.shared.house_rules.fields import fields_of
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.house_rules.sheet import (
    SHEET_COLUMNS,
    sheet_buttons,
    show_differences,
    show_sheet,
)
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.lobby import begin_match, lobby
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.share_links import show_link
from schafkopf_tutor.ui.visit import Visit


def show_overview(visit: Visit) -> None:
    left, right = st.columns(SHEET_COLUMNS, gap="medium")
    with left:
        st.write(visit.words("my-table.intro"))
        table = choose_table(visit)
        words = visit.words_at(table.rules)
        html = sheet_html(words, table_title(words, *table), table.rules)
        show_differences(words, table.rules)
        _play(visit, table)
        _change(visit, table)
        with st.container(horizontal=True, gap="xsmall"):
            sheet_buttons(words, html)
            if table.name:
                _share(visit, table)
                _delete(visit, table.name)
    with right:
        show_sheet(words, html)


def _play(visit: Visit, table: ChosenTable) -> None:
    """An unfinished match at this very table goes on."""
    words, matches = visit.words, lobby(visit, "match")
    here = [it.controller.id for it in matches.unfinished(at=table)]
    label, icon = words("my-table.play"), ":material/playing_cards:"
    if st.button(label, icon=icon, type="primary", width="stretch", key="play-here"):
        if not here:
            begin_match(visit, table, "match", visit.settings.bots)
        elif matches.current() not in here:
            matches.take_up(here[0])
        st.switch_page(page("play"))
    if any(matches.unfinished()):
        st.caption(words("my-table.match-goes-on" if here else "my-table.match-stays"))


def _change(visit: Visit, table: ChosenTable) -> None:
    has_options = bool(fields_of(table.rules))
    st.button(
        visit.words("my-table.change" if has_options else "my-table.name-it"),
        icon=":material/edit:",
        width="stretch",
        key="change-rules",
        on_click=guarded(lambda: start_draft(visit.progress, table)),
    )
    if not has_options:
        st.caption(visit.words("my-table.no-options"))


def _share(visit: Visit, table: ChosenTable) -> None:
    with st.popover(visit.words("my-table.share"), icon=":material/link:"):
        st.markdown(visit.words("my-table.share-line"))
        show_link(visit, f"table?{TABLE_PARAMETER}={table_code(table)}")


def _delete(visit: Visit, name: str) -> None:
    words = visit.words
    with st.popover(words("my-table.delete"), icon=":material/delete:"):
        st.markdown(as_text(words("my-table.delete-question", name=name)))
        delete = guarded(lambda: visit.progress.delete_table(name))
        st.button(words("my-table.delete-confirm"), key="delete-table", on_click=delete)

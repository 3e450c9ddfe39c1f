"""One evening: the standings, the next game, the sheet, and who pays whom."""

from functools import partial

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub import sheet_html
from schafkopf_tutor.games.pub.evening import Evening, Line
from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.ui.button_group import show_buttons
from schafkopf_tutor.ui.keypad import start_afresh
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.pub.evenings import ALL, EVENING, ask_names, day_of
from schafkopf_tutor.ui.pub.line import Place, ask_line
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_LINE, _BEFORE = "line", "before"
"""The query parameters for a line that is corrected, and for one that gets another before it."""


def show_evening(visit: Visit, id: str, evening: Evening) -> None:
    words = visit.words_at(evening.rules)
    corrected, later = (evening.line(st.query_params.get(it, "")) for it in (_LINE, _BEFORE))
    has_sheet = bool(evening.lines) and not (corrected or later)
    show_html(sheet_html.standings(evening, words, is_above_debts=has_sheet))
    if corrected:
        _correction(visit, id, evening, corrected)
    elif later:
        _heading(words, id, words("evening.insert-title", game=_name(words, evening, later)))
        ask_line(visit, Place(id, before=later.id))
    else:
        ask_line(visit, Place(id))
        if has_sheet:
            _sheet(words, id, evening)
        _more(visit, id, evening)


def _heading(words: Wording, id: str, title: str) -> None:
    with st.container(key="pub-heading", horizontal=True, vertical_alignment="center"):
        st.title(title, anchor=False)
        st.button(words("evening.cancel"), on_click=_go, args=[id])


def _name(words: Wording, evening: Evening, line: Line) -> str:
    number = sheet_html.numbers(evening).get(line.id)
    return words("evening.line", number=number) if number else words("evening.struck-line")


def _correction(visit: Visit, id: str, evening: Evening, line: Line) -> None:
    words = visit.words_at(evening.rules)

    @guarded
    def strike() -> None:
        # Another phone may have corrected the line since it was drawn here.
        change = partial(Evening.with_struck, id=line.id, is_struck=not line.is_struck)
        Evenings(visit.progress).change(id, change, visit.now())
        _go(id)

    _heading(words, id, words("evening.correct-title", game=_name(words, evening, line)))
    with st.container(horizontal=True, gap="xsmall"):
        label = words("evening.restore" if line.is_struck else "evening.strike")
        st.button(label, key="strike", on_click=strike, width="stretch")
        before = {_BEFORE: line.id}
        label = words("evening.insert")
        st.button(label, key="insert", on_click=_go, args=[id], kwargs=before, width="stretch")
    ask_line(visit, Place(id, line=line.id))


def _sheet(words: Wording, id: str, evening: Evening) -> None:
    st.header(words("evening.debts"), anchor=sheet_html.DEBTS)
    show_html(sheet_html.debts(evening, words))
    st.header(words("evening.sheet"), anchor=False)
    st.caption(words("evening.tap-to-correct"))
    if pressed := show_buttons("sheet-lines", sheet_html.line_buttons(evening, words)):
        # What was tapped there earlier, and then not saved, is forgotten.
        start_afresh(Place(id, line=str(pressed)).key)
        start_afresh(Place(id, before=str(pressed)).key)
        _go(id, **{_LINE: str(pressed)})
        st.rerun()


def _more(visit: Visit, id: str, evening: Evening) -> None:
    words, evenings = visit.words_at(evening.rules), Evenings(visit.progress)
    table = table_title(words, evening.table_name, evening.rules)
    st.caption(as_text(f"{day_of(visit, evening)} · {table}"))
    with st.expander(words("evening.change-names")):
        typed = ask_names(words, evening.rules, evening.names, id, "evening.save-names")
        if typed is not None:
            try:
                evenings.change(id, lambda it: it.with_names(typed), visit.now())
            except RefusedError as refused:
                st.error(as_text(words.say(refused.why)))
            else:
                st.rerun()
    with st.container(horizontal=True, vertical_alignment="center"):
        label, query = words("evening.all"), {EVENING: ALL}
        st.page_link(page("score"), label=label, icon=":material/add:", query_params=query)
        with st.popover(words("evening.delete"), icon=":material/delete:", type="tertiary"):
            st.write(words("evening.delete-sure"))
            if st.button(words("shell.delete-really"), key="delete-evening"):
                evenings.delete(id)
                _go(ALL)
                st.rerun()


def _go(id: str, **query: str) -> None:
    st.query_params.from_dict({EVENING: id, **query})

"""One of the learner's studies as a column of cells."""

import json
from functools import partial

import streamlit as st

from schafkopf_tutor.learning.studies.cells import Cell, Question
from schafkopf_tutor.learning.studies.study import LONGEST_TITLE
from schafkopf_tutor.learning.studies.subjects import subject_of
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.markup import show_html, source
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import BACK, show_way_back
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.studies.adder import show_adder
from schafkopf_tutor.ui.studies.editors import show_editor, show_question_fields
from schafkopf_tutor.ui.studies.fields import bound
from schafkopf_tutor.ui.studies.open_study import OpenStudy
from schafkopf_tutor.ui.studies.output import show_heading, show_output
from schafkopf_tutor.ui.studies.ways import show_ways

_FOCUSED = "study/focused"


def show_notebook(opened: OpenStudy) -> None:
    words, study, attention = opened.visit.words, opened.study, opened.attention
    with st.container(key="study-top", horizontal=True, vertical_alignment="center"):
        st.page_link(page("studies"), label=words("study.all"), icon=":material/arrow_back:")
        if not (back := st.query_params.get(BACK, "")).startswith("studies"):
            show_way_back(words, back)
        st.caption(words("study.saved"), text_alignment="right")
    show_html(tag("h1", study.title, css="study-unseen"))
    title = bound(f"study-title-{opened.key}", study.title, partial(_rename, opened))
    st.text_input(
        words("study.title"), max_chars=LONGEST_TITLE, label_visibility="collapsed", **title
    )
    show_ways(opened)
    gap = min(attention.removed[-1].place, len(study.cells)) if attention.removed else None
    with st.container(key="study-cells"):
        for place, cell in enumerate(study.cells):
            # One slot for each cell, so that no cell is drawn anew when a bar appears above it.
            with st.container(key=opened.widget(cell, "slot")):
                _show_cell(opened, place, is_beneath_gap=place == gap)
                if cell.id == attention.adding_after:
                    show_adder(opened, place + 1)
    with st.container():
        if gap == len(study.cells):
            _show_undo(opened)
        if study.place_of(attention.adding_after) is None:
            show_adder(opened, len(study.cells))
    _move_focus(opened)


def _rename(opened: OpenStudy, title: str) -> None:
    opened.change(lambda study: study.renamed(title))


def _show_cell(opened: OpenStudy, place: int, is_beneath_gap: bool) -> None:
    cell = opened.study.cells[place]
    is_open = cell.id == opened.attention.editing
    if is_beneath_gap:
        _show_undo(opened)
    with st.container(key=opened.widget(cell, "cell"), gap="xsmall"):
        with st.container(key=opened.widget(cell, "head"), horizontal=True, gap=None):
            show_heading(opened.visit, opened.study, place)
            _show_tools(opened, cell, place, is_open)
        with st.container(key=opened.widget(cell, "editor"), gap="xsmall"):
            if is_open:
                show_editor(opened, place)
            if isinstance(cell, Question):
                show_question_fields(opened, cell, place)
            if is_open:
                label, key = opened.visit.words("study.run"), opened.widget(cell, "run")
                run = partial(opened.toggle, cell)
                st.button(label, key, on_click=run, type="primary", icon=":material/play_arrow:")
        with st.container(gap="xsmall"):
            show_output(opened.visit, opened.study, place, partial(_offer_cards, opened, place))


def _offer_cards(opened: OpenStudy, place: int) -> None:
    cell = opened.study.cells[place]
    subject = subject_of(opened.study, place, cell.ask) if isinstance(cell, Question) else None
    if subject and subject.cell.id != opened.attention.editing:
        st.button(
            opened.visit.words("study.change-cards"),
            opened.widget(cell, "mend"),
            on_click=opened.toggle,
            args=(subject.cell,),
            icon=":material/edit:",
        )


def _show_tools(opened: OpenStudy, cell: Cell, place: int, is_open: bool) -> None:
    tools = (
        ("edit", "check" if is_open else "edit", partial(opened.toggle, cell)),
        ("up", "arrow_upward", partial(opened.move, cell, -1)),
        ("down", "arrow_downward", partial(opened.move, cell, 1)),
        ("insert", "add", partial(opened.add_after, cell)),
        ("remove", "delete", partial(opened.remove, cell)),
    )
    at_the_edge = {"up": place == 0, "down": place == len(opened.study.cells) - 1}
    with st.container(key=opened.widget(cell, "tools"), horizontal=True, width="content", gap=None):
        for name, icon, action in tools:
            key = "study.tool-done" if name == "edit" and is_open else f"study.tool-{name}"
            st.button(
                opened.visit.words(key, number=place + 1),
                opened.widget(cell, name),
                on_click=action,
                type="tertiary",
                icon=f":material/{icon}:",
                disabled=at_the_edge.get(name, False),
            )


def _show_undo(opened: OpenStudy) -> None:
    words = opened.visit.words
    with st.container(key="study-removed", horizontal=True, vertical_alignment="center"):
        st.caption(words("study.cell-removed"))
        st.button(words("study.undo"), "study-undo", on_click=opened.undo, icon=":material/undo:")


def _move_focus(opened: OpenStudy) -> None:
    """Cells come, go and move, and the keyboard would lose its place each time."""
    key, opened.attention.focus = opened.attention.focus, None
    if key is None:
        return scroll_on_arrival(f"study/{opened.key}")
    # The browser runs a script again only if its text has changed.
    count = st.session_state[_FOCUSED] = st.session_state.get(_FOCUSED, 0) + 1
    script = f"{{ const key = {json.dumps(key)}, count = {count}; {source('studies/focus.js')} }}"
    with st.container(key="scroller"):
        st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    return None

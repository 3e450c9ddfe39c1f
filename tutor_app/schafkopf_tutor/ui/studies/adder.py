"""The bar from which a new cell is added: cards, a text, or a question about the cards above."""

import streamlit as st

from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.studies.cells import (
    CardsCell,
    Cell,
    DealCell,
    HandCell,
    Note,
    Question,
    Quiz,
    TrickCell,
)
from schafkopf_tutor.learning.studies.outputs import ask_title
from schafkopf_tutor.learning.studies.study import MOST_CELLS
from schafkopf_tutor.learning.studies.subjects import offered
from schafkopf_tutor.ui.studies.open_study import OpenStudy, style_of

_ICONS = {
    "hand": "playing_cards",
    "trick": "stacks",
    "deal": "table_restaurant",
    "note": "notes",
    "quiz": "checklist",
}


def show_adder(opened: OpenStudy, place: int) -> None:
    words = opened.visit.words
    with st.container(key="study-adder", gap="xsmall"):
        if len(opened.study.cells) >= MOST_CELLS:
            st.caption(words("study.full", most=MOST_CELLS))
            return
        if asks := offered(opened.study, place):
            st.caption(words("study.add-question"))
            with st.container(key="study-questions", horizontal=True, gap="xsmall"):
                for ask in asks:
                    title = ask_title(opened.study, place, ask, style_of(opened.visit))
                    _button(opened, ask, title, Question(ask=ask))
        st.caption(words("study.add-cell" if asks else "study.add-first"))
        with st.container(horizontal=True, gap="xsmall"):
            for cell in _blank_cells(opened, place):
                icon = f":material/{_ICONS[cell.kind]}:"
                _button(opened, cell.kind, words(f"study.kind-{cell.kind}"), cell, icon)


def _button(opened: OpenStudy, name: str, label: str, cell: Cell, icon: str | None = None) -> None:
    is_blank = not isinstance(cell, Question)
    st.button(label, f"study-add-{name}", on_click=opened.add, args=(cell, is_blank), icon=icon)


def _blank_cells(opened: OpenStudy, place: int) -> list[Cell]:
    """At the table of the cards above, or else at the one that the learner chose last."""
    above = [it for it in opened.study.cells[:place] if isinstance(it, CardsCell)]
    rules = above[-1].table if above else last_choice(opened.visit.progress).rules
    trick = TrickCell.at(rules, contract=above[-1].contract if above else None)
    return [HandCell.at(rules), trick, DealCell.at(rules), Note(), Quiz()]

"""What a cell shows, to its author and to a reader alike."""

from collections.abc import Callable

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.studies.cells import CardsCell, Note, Question, Quiz, TrickCell
from schafkopf_tutor.learning.studies.outputs import (
    SEARCHED,
    Output,
    Trouble,
    ask_title,
    cards_output,
    question_output,
    words_for,
)
from schafkopf_tutor.learning.studies.positions import position_in
from schafkopf_tutor.learning.studies.study import Study
from schafkopf_tutor.learning.studies.subjects import subject_of
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.studies.open_study import style_of
from schafkopf_tutor.ui.visit import Visit


def cell_title(visit: Visit, study: Study, place: int) -> str:
    if isinstance(cell := study.cells[place], Question):
        return ask_title(study, place, cell.ask, style_of(visit))
    return visit.words(f"study.kind-{cell.kind}")


def show_heading(visit: Visit, study: Study, place: int) -> None:
    words, cell, title, detail = (
        visit.words,
        study.cells[place],
        cell_title(visit, study, place),
        "",
    )
    if isinstance(cell, CardsCell):
        detail = table_title(words, "", cell.table)
        # The picture names the game only together with its declarer.
        if cell.game and (isinstance(cell, TrickCell) or cell.declarer is None):
            detail += f" · {words_for(cell, style_of(visit)).label(cell.game.contract)}"
    elif isinstance(cell, Question) and (subject := subject_of(study, place, cell.ask)):
        detail = words("study.about", numbers=tuple(at + 1 for at in subject.places))
    number = tag("span", str(place + 1), css="study-number")
    show_html(tag("h2", number, f" {title} ", tag("small", detail), css="study-heading"))


@guarded
def show_output(
    visit: Visit, study: Study, place: int, mend: Callable[[], None] | None = None
) -> None:
    """`mend` draws a way to the cards, beneath a question that they do not answer."""
    words, style = visit.words, style_of(visit)
    match cell := study.cells[place]:
        case Note() if cell.text.strip():
            show_html(tag("p", cell.text.strip(), css="study-note"))
        case Note():
            st.caption(words("study.no-text"))
        case Quiz():
            _show_quiz(words, cell)
        case Question() if cell.ask in SEARCHED and not is_ready():
            await_coach(words, words("study.coach-is-coming"))
        case Question():
            with st.spinner(words("study.running")):
                output = question_output(study, place, cell, style)
            show_result(output, "answer")
            if mend and isinstance(output, Trouble):
                mend()
        case _:
            output = cards_output(cell, style)
            show_result(output, cell.kind)
            if isinstance(output, Output):
                show_position_tools(words, position_in(cell), key=f"study-{cell.id}")


def show_result(output: Output | Trouble, look: str) -> None:
    if isinstance(output, Output):
        st.html(f'<div class="study-output study-{look}">{output.html}</div>')
    elif output.is_fault:
        st.warning(as_text(output.text), icon=":material/error:")
    else:
        st.caption(as_text(output.text))


def _show_quiz(words: Wording, quiz: Quiz) -> None:
    if not quiz.is_complete:
        st.caption(words("study.quiz-incomplete"))
        return
    key = f"study-quiz-{quiz.id}"
    given = st.radio(as_text(quiz.text), quiz.answers, None, format_func=as_text, key=key)
    if given == quiz.right.strip():
        st.success(as_text(f"{words('study.quiz-right')} {quiz.because}"))
    elif given is not None:
        st.warning(words("study.quiz-wrong"))

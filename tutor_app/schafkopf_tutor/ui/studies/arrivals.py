"""What a link brings: somebody's study to read and keep, or a position to copy into one's own."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.position import Position
from schafkopf_tutor.learning.studies.cells import CardsCell
from schafkopf_tutor.learning.studies.outputs import cards_output
from schafkopf_tutor.learning.studies.positions import cells_of
from schafkopf_tutor.learning.studies.study import MOST_CELLS, Study, read_study
from schafkopf_tutor.store.studies import Studies
from schafkopf_tutor.ui.position_tools import BACK, show_way_back
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.studies.open_study import OpenStudy, go_to, keep, style_of
from schafkopf_tutor.ui.studies.output import show_heading, show_output, show_result
from schafkopf_tutor.ui.studies.ways import show_notebook_download
from schafkopf_tutor.ui.visit import Visit


def show_shared(visit: Visit, study: Study) -> None:
    words = visit.words
    st.title(as_text(study.title), anchor=False)
    st.markdown(words("study.shared-intro"))
    with st.container(horizontal=True):
        label, icon = words("study.keep-copy"), ":material/content_copy:"
        st.button(
            label, "study-keep", on_click=keep, args=(visit, study), type="primary", icon=icon
        )
        show_notebook_download(visit, study)
    for place, cell in enumerate(study.cells):
        with st.container(key=f"study-cell-{cell.id}", gap="xsmall"):
            show_heading(visit, study, place)
            show_output(visit, study, place)
    scroll_on_arrival("study/shared")


def show_copy(visit: Visit, position: Position) -> None:
    words, cells = visit.words, cells_of(position)
    show_way_back(words, st.query_params.get(BACK, ""))
    st.title(words("board.copy"), anchor=False)
    st.markdown(words("study.copy-where"))
    with st.container(key="study-targets", horizontal=True, gap="xsmall"):
        studies = _with_room(visit, len(cells))
        for opened in studies:
            st.button(
                as_text(opened.study.title),
                f"study-into-{opened.key}",
                on_click=_copy,
                args=(opened, cells),
                type="primary" if opened is studies[0] else "secondary",
            )
        st.button(
            words("study.new"),
            "study-into-new",
            on_click=_copy_to_new,
            args=(visit, cells),
            type="secondary" if studies else "primary",
            icon=":material/add:",
        )
    for cell in cells:
        show_result(cards_output(cell, style_of(visit)), cell.kind)
    scroll_on_arrival("study/copy")


def _with_room(visit: Visit, cells: int) -> list[OpenStudy]:
    studies = []
    for row in Studies(visit.progress).all():
        with suppress(RuleError):
            studies.append(OpenStudy(visit, row.key, read_study(row.data)))
    return [opened for opened in studies if len(opened.study.cells) + cells <= MOST_CELLS]


def _copy(opened: OpenStudy, cells: Sequence[CardsCell]) -> None:
    opened.attention.adding_after = None
    for cell in cells:
        opened.add(cell, is_blank=False)
    go_to(opened.key)


@guarded
def _copy_to_new(visit: Visit, cells: Sequence[CardsCell]) -> None:
    study = Study(title=visit.words("study.new-title"))
    for cell in cells:
        study = study.added(study.named(cell, Random()))
    keep(visit, study)

"""The list of a learner's studies, and the ways to begin one."""

from datetime import UTC
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text import formats
from schafkopf_tutor.learning.studies.examples import EXAMPLES, example
from schafkopf_tutor.learning.studies.jupyter import MOST_MEGABYTES, read_notebook
from schafkopf_tutor.learning.studies.study import Study, read_study
from schafkopf_tutor.store.archive import StudyRow
from schafkopf_tutor.store.studies import Studies
from schafkopf_tutor.ui.bring.upload import ask_file
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.studies.open_study import STUDY, go_to, keep
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit

_DELETED = "study/deleted"


def show_shelf(visit: Visit) -> None:
    words, rows = visit.words, Studies(visit.progress).all()
    st.title(words("shell.studies"), anchor=False)
    st.markdown(words("study.intro"))
    new = Study(title=words("study.new-title"))
    icon = ":material/add:"
    st.button(
        words("study.new"), "study-new", on_click=keep, args=(visit, new), type="primary", icon=icon
    )
    with st.container():
        if deleted := st.session_state.get(_DELETED):
            _show_undo(visit, *deleted)
    with st.container(key="grid-studies"):
        for row in rows:
            _show_study(visit, row)
    st.subheader(words("study.examples"), anchor=False)
    with st.container(key="grid-examples"):
        for preset in EXAMPLES:
            _show_example(visit, preset, is_first_visit=not rows)
    with st.expander(words("study.open-file")):
        _ask_for_notebook(visit)
    scroll_on_arrival("studies")


@guarded
def delete_study(visit: Visit, key: str) -> None:
    if data := Studies(visit.progress).delete(key):
        st.session_state[_DELETED] = key, read_study(data)
    go_to(None)


def _show_undo(visit: Visit, key: str, study: Study) -> None:
    def undo() -> None:
        keep(visit, study, key)
        if STUDY in st.query_params:
            del st.session_state[_DELETED]

    with st.container(key="study-removed", horizontal=True, vertical_alignment="center"):
        st.caption(as_text(visit.words("study.deleted", title=study.title)))
        st.button(visit.words("study.undo"), "study-undo", on_click=undo, icon=":material/undo:")


def _show_study(visit: Visit, row: StudyRow) -> None:
    words = visit.words
    try:
        study = read_study(row.data)
    except RuleError as error:
        st.warning(as_text(words.say(error.why)))
        return
    saved = row.saved_at.replace(tzinfo=UTC).astimezone(visit.zone)
    when = f"{formats.short_date(saved.date(), words.language)}, {saved:%H:%M}"
    cells = words("study.cells", count=len(study.cells))
    with st.container(key=f"tile-study-{row.key}"):
        show_html(tile(_cover(visit, study), study.title, cells, when))
        st.page_link(page("studies"), label=as_text(study.title), query_params={STUDY: row.key})


def _show_example(visit: Visit, preset: str, is_first_visit: bool) -> None:
    words = visit.words_at(load_rules(preset))
    study = example(preset, words)
    with st.container(key=f"tile-{'next' if is_first_visit else 'example'}-{preset}"):
        show_html(tile(_cover(visit, study), study.title, words("study.example-summary")))
        st.button(study.title, f"study-example-{preset}", on_click=keep, args=(visit, study))


def _cover(visit: Visit, study: Study) -> Element:
    first = study.first_cards
    return fan(visit.words_at(first.table), first.cover) if first else fan(visit.words, ())


def _ask_for_notebook(visit: Visit) -> None:
    words = visit.words
    file = ask_file(words, words("study.file"), "study-file", MOST_MEGABYTES)
    if file is None:
        return
    try:
        study = read_notebook(file.getvalue())
    except RuleError as error:
        st.error(as_text(words.say(error.why)))
        return
    label = as_text(words("study.open-it", title=study.title))
    st.button(label, "study-open-file", on_click=keep, args=(visit, study), type="primary")

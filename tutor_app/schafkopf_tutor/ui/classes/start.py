"""The learner's classes, and the ways into another."""

import streamlit as st

from schafkopf_tutor.store.classes import MOST_PUPILS, MOST_TAUGHT, Class, Classes
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.classes.address import ID, go_to
from schafkopf_tutor.ui.classes.join import ask_code
from schafkopf_tutor.ui.classes.tiles import show_class_tile
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.visit import Visit


def show_start(visit: Visit, own: list[Class]) -> None:
    words = visit.words
    st.title(words("class.title"), anchor=False)
    if ID in st.query_params:
        st.info(words("class.not-a-member"))
    if own:
        with st.container(key="grid-classes"):
            for group in own:
                show_class_tile(visit, group)
    else:
        st.markdown(words("class.intro"))
    joining, creating = st.columns(2, gap="medium")
    with joining:
        ask_code(visit)
        st.page_link(page("code"), label=words("class.been-here"), icon=":material/key:")
    with creating:
        _ask_new_class(visit)


def _ask_new_class(visit: Visit) -> None:
    words, classes = visit.words, Classes(visit.progress)
    with st.form("create-class"):
        st.subheader(words("class.create"), anchor=False)
        name, teacher = ask_names(visit)
        st.caption(words("class.create-limits", pupils=MOST_PUPILS, classes=MOST_TAUGHT))

        def create() -> None:
            go_to(**{ID: str(classes.create(name, teacher, visit.now()).id)})

        if st.form_submit_button(words("class.create-now"), key="create-now"):
            succeeds(words, create)


def ask_names(visit: Visit, name: str = "", teacher: str = "") -> tuple[str, str]:
    words = visit.words
    example = words("class.name-example")
    return (
        st.text_input(words("class.name"), name, max_chars=MAX_NAME, placeholder=example),
        st.text_input(words("class.teacher-name"), teacher, max_chars=MAX_NAME),
    )

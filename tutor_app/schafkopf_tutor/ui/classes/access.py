"""The first step in a new class: its teacher keeps the code that leads him back to it."""

import streamlit as st

from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.store.classes import Class, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def ask_to_keep_access(visit: Visit, group: Class) -> None:
    words, progress = visit.words, visit.progress
    st.title(as_text(group.name), anchor=False)
    st.subheader(words("teacher.access"), anchor=False)
    st.markdown(words("teacher.access-why"))
    st.warning(words("teacher.access-secret"), icon=":material/visibility_off:")
    # His screen may be on the projector.
    if not st.toggle(words("teacher.access-show"), key="show-access"):
        return
    code = spelled(Codes(progress.database).of(progress.learner))
    show_html(tag("p", code, css="class-code recovery-code"))
    with st.container(horizontal=True):
        if st.button(words("teacher.access-kept"), key="access-kept", type="primary"):
            Teacher(progress, group.id).confirm_access()
            st.rerun()
        st.download_button(
            words("teacher.access-save"),
            words("teacher.access-file", name=group.name, code=code).encode("utf-8-sig"),
            file_name=f"{words('teacher.access-file-name')}.txt",
            mime="text/plain",
            icon=":material/download:",
            on_click="ignore",
        )

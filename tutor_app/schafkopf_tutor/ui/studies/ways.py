"""What can be done with a study as a whole: a link, a notebook, a lesson, or deleting it."""

from functools import partial

import streamlit as st

from schafkopf_tutor.learning.studies.jupyter import notebook_of
from schafkopf_tutor.learning.studies.link import LONGEST_CODE, PARAMETER, study_code
from schafkopf_tutor.learning.studies.study import Study
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.share_links import show_link
from schafkopf_tutor.ui.studies.course_files import offer_course_files
from schafkopf_tutor.ui.studies.open_study import OpenStudy, style_of
from schafkopf_tutor.ui.studies.shelf import delete_study
from schafkopf_tutor.ui.visit import Visit

_ICONS = {"link": "link", "jupyter": "code", "teach": "school", "delete": "delete"}


@guarded
def show_ways(opened: OpenStudy) -> None:
    visit, words = opened.visit, opened.visit.words
    labels = {
        name: f":material/{icon}: {words(f'study.way-{name}')}" for name, icon in _ICONS.items()
    }
    with st.container(key="study-ways", gap="xsmall"):
        way = st.pills(
            words("study.ways"),
            labels,
            format_func=labels.__getitem__,
            key=f"study-way-{opened.key}",
            label_visibility="collapsed",
        )
        if way is None:
            return
        with st.container(border=True):
            if way == "link":
                _show_link(visit, opened.study)
            elif way == "jupyter":
                st.markdown(words("study.jupyter-how"))
                show_notebook_download(visit, opened.study)
            elif way == "teach":
                offer_course_files(opened)
            else:
                label = words("study.delete")
                st.button(label, "study-delete", on_click=delete_study, args=(visit, opened.key))


def show_notebook_download(visit: Visit, study: Study) -> None:
    st.download_button(
        visit.words("study.jupyter-download"),
        partial(notebook_of, study, style_of(visit)),
        file_name=f"{study.file_stem}.ipynb",
        mime="application/x-ipynb+json",
        icon=":material/download:",
        on_click="ignore",
        key="study-notebook",
    )


def _show_link(visit: Visit, study: Study) -> None:
    if code := study_code(study):
        st.markdown(visit.words("study.link-how"))
        show_link(visit, f"studies?{PARAMETER}={code}")
    else:
        st.markdown(visit.words("study.link-too-long", most=LONGEST_CODE))
        show_notebook_download(visit, study)

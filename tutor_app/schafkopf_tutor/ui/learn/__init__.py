"""The learn page: the overview, or the lesson that ``?lesson=`` names."""

import streamlit as st

from schafkopf_tutor.course import shipped_lessons
from schafkopf_tutor.ui.learn.links import LESSON, lesson_link
from schafkopf_tutor.ui.learn.notebook import show_notebook
from schafkopf_tutor.ui.learn.overview import show_overview
from schafkopf_tutor.ui.learn.tiles import STYLE
from schafkopf_tutor.ui.visit import Visit

__all__ = ["lesson_link", "show"]


def show(visit: Visit) -> None:
    st.html(f"<style>{STYLE}</style>")
    wanted = st.query_params.get(LESSON)
    if lesson := next((each for each in shipped_lessons() if each.id == wanted), None):
        with st.container(key="reading"):
            show_notebook(visit, lesson)
        return
    if wanted:
        st.info(visit.words("learn.no-such-lesson"))
    show_overview(visit)

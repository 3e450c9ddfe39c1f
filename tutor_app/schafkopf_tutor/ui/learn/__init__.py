"""The learn page: the overview, or the lesson that ``?lesson=`` names."""

from importlib.resources import files

import streamlit as st

from schafkopf_tutor.course import shipped_lessons
from schafkopf_tutor.ui.learn.links import LESSON, lesson_link
from schafkopf_tutor.ui.learn.notebook import show_notebook
from schafkopf_tutor.ui.learn.overview import show_overview
from schafkopf_tutor.ui.visit import Visit

__all__ = ["lesson_link", "show"]

_STYLE = (files("schafkopf_tutor.ui.learn") / "learn.css").read_text("utf-8")


def show(visit: Visit) -> None:
    st.html(f"<style>{_STYLE}</style>")
    wanted = st.query_params.get(LESSON)
    lesson = next((each for each in shipped_lessons() if each.id == wanted), None)
    with st.container(key="reading"):
        if lesson:
            show_notebook(visit, lesson)
            return
        if wanted:
            st.info(visit.words("learn.no-such-lesson"))
        show_overview(visit)

"""The learn page: the overview, a ``?lesson=``, a track's ``?placement=`` quiz, or ``?review``."""

import streamlit as st

from schafkopf_tutor.course import all_lessons
from schafkopf_tutor.course.placement.papers import has_quiz
from schafkopf_tutor.ui.learn.links import LESSON, PLACEMENT, REVIEW, lesson_link
from schafkopf_tutor.ui.learn.notebook import show_notebook
from schafkopf_tutor.ui.learn.overview import show_overview
from schafkopf_tutor.ui.learn.placement import show_placement
from schafkopf_tutor.ui.learn.review import show_reviews
from schafkopf_tutor.ui.learn.tiles import STYLE
from schafkopf_tutor.ui.visit import Visit

__all__ = ["lesson_link", "show"]


def show(visit: Visit) -> None:
    st.html(f"<style>{STYLE}</style>")
    wanted, track = st.query_params.get(LESSON), st.query_params.get(PLACEMENT, "")
    if lesson := next((each for each in all_lessons() if each.id == wanted), None):
        with st.container(key="reading"):
            show_notebook(visit, lesson)
    elif has_quiz(track):
        with st.container(key="reading"):
            show_placement(visit, track)
    elif REVIEW in st.query_params:
        with st.container(key="reading"):
            show_reviews(visit)
    else:
        if wanted or track:
            st.info(visit.words("learn.no-such-lesson" if wanted else "placement.no-such-quiz"))
        show_overview(visit)

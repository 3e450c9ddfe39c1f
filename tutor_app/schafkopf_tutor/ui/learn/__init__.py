"""The learn page: the overview, a ``?lesson=``, a track's ``?placement=`` quiz, or ``?review``."""

import streamlit as st

from schafkopf_tutor.learning.course.library import library_of
from schafkopf_tutor.learning.course.placement.papers import has_quiz
from schafkopf_tutor.ui.learn.links import LESSON, PLACEMENT, REVIEW
from schafkopf_tutor.ui.learn.notebook import show_notebook
from schafkopf_tutor.ui.learn.overview import show_overview
from schafkopf_tutor.ui.learn.placement import show_placement
from schafkopf_tutor.ui.learn.review import show_reviews
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("tiles.css", "learn/learn.css")
    wanted, track = st.query_params.get(LESSON), st.query_params.get(PLACEMENT, "")
    if lesson := library_of(visit.progress).lessons.get(wanted or ""):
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

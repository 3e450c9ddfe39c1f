"""What the learner's answers add up to: mastery by skill, and the puzzle rating."""

import streamlit as st

from schafkopf_tutor.learning.statistics import trends
from schafkopf_tutor.learning.statistics.mastery import masteries
from schafkopf_tutor.learning.statistics.ratings import rating_histories
from schafkopf_tutor.ui.learn.links import REVIEW
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.progress.panels import panel, plot
from schafkopf_tutor.ui.visit import Visit

_MOST_SKILLS = 7
"""More are scrolled."""


def show_learning(visit: Visit) -> None:
    words = visit.words
    st.header(words("progress.learning"), anchor=False)
    left, right = st.columns(2)
    with panel(left, "mastery", words("progress.mastery")):
        _mastery(visit)
    with panel(right, "rating", words("progress.rating")):
        _rating(visit)


def _mastery(visit: Visit) -> None:
    words, found = visit.words, masteries(visit.progress, visit.today())
    if not found:
        st.write(words("progress.mastery-empty"))
        st.page_link(page("learn"))
        return
    titles = [it.lesson.title.worded(visit.words_at(it.lesson.table)) for it in found]
    with st.container(height=310 if found[_MOST_SKILLS:] else "content", border=False):
        plot(trends.mastery_chart(found, titles, words), words("progress.mastery"))
    st.write(words("progress.mastery-means"))
    if any(it.is_due for it in found):
        label, icon = words("progress.to-skills"), ":material/school:"
        st.page_link(page("learn"), label=label, icon=icon, query_params={REVIEW: "due"})


def _rating(visit: Visit) -> None:
    words, histories = visit.words, rating_histories(visit.progress)
    if histories:
        plot(trends.rating_chart(histories, words), words("progress.rating"))
    st.write(words("progress.rating-means" if histories else "progress.rating-empty"))
    st.page_link(page("puzzles"))

"""The page Studies: a learner's own notebooks, and what links bring to them."""

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis import position
from schafkopf_tutor.learning.studies import link
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.studies.arrivals import show_copy, show_shared
from schafkopf_tutor.ui.studies.notebook import show_notebook
from schafkopf_tutor.ui.studies.open_study import STUDY, OpenStudy
from schafkopf_tutor.ui.studies.shelf import show_shelf
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("tiles.css", "studies/studies.css")
    query = st.query_params
    with st.container(key="reading"):
        try:
            if STUDY in query:
                return show_notebook(OpenStudy.open(visit, query[STUDY]))
            if link.PARAMETER in query:
                return show_shared(visit, link.read_study_code(query[link.PARAMETER]))
            if position.PARAMETER in query:
                return show_copy(visit, position.read_position_code(query[position.PARAMETER]))
        except RuleError as error:
            st.error(as_text(visit.words.say(error.why)))
        return show_shelf(visit)

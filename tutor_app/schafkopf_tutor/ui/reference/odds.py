"""The odds of one game, chart by chart."""

import streamlit as st

from schafkopf_tutor.learning.reference.charts import bar_chart
from schafkopf_tutor.learning.reference.links import Part
from schafkopf_tutor.learning.reference.odds import charts
from schafkopf_tutor.ui.reference.choices import choose_game, game_labels
from schafkopf_tutor.ui.visit import Visit

_COLUMNS = 2
# A chart that can be dragged would catch the finger that scrolls the page.
_STILL = {"staticPlot": True, "displayModeBar": False}


def show_odds(visit: Visit) -> None:
    rules = choose_game(visit, game_labels(visit.words), Part.ODDS)
    words = visit.words_at(rules)
    st.markdown(words("odds.intro"))
    for number, chart in enumerate(charts(words, rules)):
        if number % _COLUMNS == 0:
            columns = st.columns(_COLUMNS)
        box = columns[number % _COLUMNS]
        with box.container(key=f"odds-{chart.id}", border=True, height="stretch"):
            st.subheader(chart.title, anchor=chart.id)
            st.plotly_chart(bar_chart(chart, words.language), config=_STILL, alt=chart.title)
            st.markdown(chart.meaning)

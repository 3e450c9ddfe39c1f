"""The chart of a reviewed deal, in which a tap opens the move."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.coach.review import Review
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.chances import Point, chance_chart, points
from schafkopf_tutor.games.analysis.walk import Walk
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.button_group import show_buttons


def show_chart(walk: Walk, review: Review, words: Wording, go: Callable[[int], None]) -> None:
    found = points(walk, review, words)
    if len(found) < 2:
        return
    st.markdown(words("replay.chart"))
    with st.container(key="review-chart"):
        # Plotly selects the point last hovered over, which for a finger is that of the tap before.
        pressed = show_buttons("chart-columns", map(_column, found))
        for point in found:
            if pressed == str(point.step):
                go(point.step)
        figure, alt = chance_chart(found, walk.step, words), words("replay.chart-alt")
        st.plotly_chart(figure, key="chances", config={"staticPlot": True}, alt=alt)


def _column(point: Point) -> Element:
    return tag("button", tag("span", point.label), value=str(point.step))

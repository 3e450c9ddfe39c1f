"""The home page: what do you want to learn, and from then on the next step."""

from importlib.resources import files

import streamlit as st

from schafkopf_tutor.course.routes import chosen_route
from schafkopf_tutor.ui.home.goals import CHOOSING, show_goals
from schafkopf_tutor.ui.home.today import show_today
from schafkopf_tutor.ui.learn.links import scroll_on_arrival
from schafkopf_tutor.ui.learn.tiles import STYLE
from schafkopf_tutor.ui.visit import Visit

_STYLE = STYLE + (files("schafkopf_tutor.ui.home") / "home.css").read_text("utf-8")


def show(visit: Visit) -> None:
    st.html(f"<style>{_STYLE}</style>")
    route = chosen_route(visit.progress)
    if route is None or CHOOSING in st.query_params:
        show_goals(visit, route)
        scroll_on_arrival("goals", "navigation")
    else:
        show_today(visit, route)
        scroll_on_arrival("today", "navigation")

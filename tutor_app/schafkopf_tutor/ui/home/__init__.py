"""The home page: what do you want to learn, and from then on the next step."""

import streamlit as st

from schafkopf_tutor.learning.course.routes import chosen_route
from schafkopf_tutor.server.startup import load
from schafkopf_tutor.store.classes import Classes
from schafkopf_tutor.ui.home.goals import CHOOSING, show_goals
from schafkopf_tutor.ui.home.today import show_today
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("tiles.css", "banner.css", "home/home.css")
    if own := Classes(visit.progress).all():
        load("schafkopf_tutor.ui.classes.home").show_classes(visit, own)
    route = chosen_route(visit.progress)
    if route is None or CHOOSING in st.query_params:
        show_goals(visit, route)
        scroll_on_arrival("goals")
    else:
        show_today(visit, route)
        scroll_on_arrival("today")

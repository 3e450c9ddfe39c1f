"""The welcome, and the choice of a goal."""

import streamlit as st

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.course.duration import minutes
from schafkopf_tutor.learning.course.routes import Route, choose_route, journey, routes
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.home.own_tracks import show_own_tracks
from schafkopf_tutor.ui.home.ways import show_ways
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit

CHOOSING = "goals"
"""The query parameter that shows the goals again."""
_WELCOME = parse_cards("SA GU HO EO GO EU HA")


def show_goals(visit: Visit, current: Route | None) -> None:
    words = visit.words
    with st.container(key="felt-welcome"):
        title, text = words("home.title"), words("home.welcome")
        show_banner(words, _WELCOME, tag("h1", title), tag("p", text))
    st.header(words("home.question"), anchor=False)
    with st.container(key="grid-goals"):
        show_own_tracks(visit)
        for route in routes():
            _goal(visit, route, is_current=route is current)
    st.caption(words("home.no-strings"))
    show_ways(words)


def _goal(visit: Visit, route: Route, is_current: bool) -> None:
    words = visit.words_at(route.rules)
    lessons = [step.lesson for step in journey(visit.progress, route).steps]
    if not lessons:
        return
    title = route.title.worded(words)
    length = words("home.length", count=len(lessons), minutes=minutes(lessons))
    with st.container(key=f"tile-{'next' if is_current else 'goal'}-{route.id}"):
        show_html(tile(fan(words, route.cover), title, route.summary.worded(words), length))
        st.button(as_text(title), key=f"goal-{route.id}", on_click=_choose, args=(visit, route))


@guarded
def _choose(visit: Visit, route: Route) -> None:
    choose_route(visit.progress, route)
    st.query_params.clear()

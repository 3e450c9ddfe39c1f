"""The score sheet: tonight's, an earlier ``?evening=``, or the page that starts a new one."""

from datetime import timedelta

import streamlit as st

from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.pub.evening import show_evening
from schafkopf_tutor.ui.pub.evenings import ALL, EVENING, show_evenings
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit

_STILL_TONIGHT = timedelta(hours=8)


def show(visit: Visit) -> None:
    use_styles("pub/pub.css", "pub/evening.css")
    evenings = Evenings(visit.progress)
    id = st.query_params.get(EVENING) or _tonight(visit, evenings)
    evening = evenings.get(id)
    with st.container(key="pub"):
        if evening:
            show_evening(visit, id, evening)
        else:
            if id != ALL:
                st.info(visit.words("evening.not-here"))
            show_evenings(visit, evenings)
    scroll_on_arrival(f"score/{st.query_params.to_dict()}/{evening and evening.saved_at}")


def _tonight(visit: Visit, evenings: Evenings) -> str:
    since = visit.now() - _STILL_TONIGHT
    return next((id for id, it in evenings.all().items() if it.saved_at > since), ALL)

"""On the page of a class: the way to its room, and whether something is going on there."""

import streamlit as st

from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.store.duplicates import duplicate_topic, read_duplicate
from schafkopf_tutor.store.slides import current_poll, room_topic
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


@st.fragment
@guarded
def show_room_notice(visit: Visit, group: Class) -> None:
    database, news = visit.progress.database, None
    if not group.is_teacher:
        follow(room_topic(group.id), duplicate_topic(group.id), key="room-news")
        saved = read_duplicate(database, group.id)
        news = "room.duplicate-is-on" if saved and not saved.is_over else None
        news = "room.question-is-up" if current_poll(database, group.id) else news
    label = visit.words(news or "shell.room")
    label = f"**{label}**" if news else label
    st.page_link(
        page("room"), label=label, icon=":material/cast:", query_params={"class": str(group.id)}
    )

"""A teacher's own tracks on the home page, since a class comes for them."""

import streamlit as st

from schafkopf_tutor.learning.course.status import tracks
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.learn.tracks import is_shipped
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit


def show_own_tracks(visit: Visit) -> None:
    """For a grid: a tile for each unfinished one, which leads to its next lesson."""
    for track, steps in tracks(visit.progress).items():
        ahead = [step.lesson for step in steps if not step.is_behind]
        if is_shipped(track) or not ahead:
            continue
        lesson, words = ahead[0], visit.words_at(ahead[0].table)
        text = words("home.own-track", title=lesson.title.worded(words))
        done = words("learn.finished", done=len(steps) - len(ahead), total=len(steps))
        with st.container(key=f"tile-next-own-{lesson.id}"):
            show_html(tile(fan(words, lesson.cover[:3]), track, text, done))
            lesson_link(lesson, as_text(track))

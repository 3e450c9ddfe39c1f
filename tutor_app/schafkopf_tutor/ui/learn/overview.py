"""All lessons, track by track. Only an open track is drawn."""

import streamlit as st

from schafkopf_tutor.learning.course import next_lesson
from schafkopf_tutor.learning.course.library import library
from schafkopf_tutor.learning.course.placement.papers import has_quiz
from schafkopf_tutor.learning.course.status import tracks
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.ui.learn.links import placement_link
from schafkopf_tutor.ui.learn.tiles import show_lesson_tiles
from schafkopf_tutor.ui.learn.tracks import is_shipped, track_title
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit


def show_overview(visit: Visit) -> None:
    words, upcoming = visit.words, next_lesson(visit.progress)
    st.title(words("learn.all"), anchor=False)
    st.markdown(words("learn.intro"))
    for fault in library().faults:
        text = words("learn.broken", why=fault.why, file=fault.file.name, line=fault.line)
        st.warning(as_text(text))
    # A class comes for its teacher's lessons, so they stand first and open.
    for track, steps in sorted(tracks(visit.progress).items(), key=lambda it: is_shipped(it[0])):
        done = words("learn.finished", done=sum(it.is_behind for it in steps), total=len(steps))
        label = f"**{as_text(track_title(words, track))}** :small[{done}]"
        is_open = not is_shipped(track) or (upcoming is not None and upcoming.track == track)
        group = st.expander(label, expanded=is_open, key=f"track-{track}", on_change="rerun")
        if group.open:
            with group:
                if f"track.{track}-summary" in CATALOGUE:
                    st.markdown(words(f"track.{track}-summary"))
                with st.container(key=f"grid-{track}"):
                    show_lesson_tiles(visit, steps, upcoming.id if upcoming else "")
                if has_quiz(track):
                    placement_link(track, words("placement.offer-track"))
    scroll_on_arrival("overview")

"""All lessons, track by track. Only an open track is sent, and of a long one only a part."""

import streamlit as st

from schafkopf_tutor.learning.course import next_lesson
from schafkopf_tutor.learning.course.library import library
from schafkopf_tutor.learning.course.placement.papers import has_quiz
from schafkopf_tutor.learning.course.status import LessonStatus, tracks
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.ui.learn.class_puzzles import puzzles_by_track, show_puzzle_tiles
from schafkopf_tutor.ui.learn.links import placement_link
from schafkopf_tutor.ui.learn.tiles import show_lesson_tiles
from schafkopf_tutor.ui.learn.tracks import is_shipped, track_title
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit

AT_ONCE = 20


def show_overview(visit: Visit) -> None:
    words, upcoming = visit.words, next_lesson(visit.progress)
    st.title(words("learn.all"), anchor=False)
    st.markdown(words("learn.intro"))
    for fault in library().faults:
        text = words("learn.broken", why=fault.why, file=fault.file.name, line=fault.line)
        st.warning(as_text(text))
    # A class comes for its teacher's lessons, so they stand first, and the next of them is open.
    puzzles = puzzles_by_track(visit.progress)
    lessons: dict[str, list[LessonStatus]] = {track: [] for track in puzzles}
    lessons |= tracks(visit.progress)
    found = sorted(lessons.items(), key=lambda it: is_shipped(it[0]))
    own = (track for track, steps in found if not is_shipped(track) and _next(steps) is not None)
    opened = {next(own, None), upcoming and upcoming.track}
    for track, steps in found:
        done = words("learn.finished", done=sum(it.is_behind for it in steps), total=len(steps))
        label = f"**{as_text(track_title(words, track))}**"
        if steps:
            label += f" :small[{done}]"
        group = st.expander(
            label, expanded=track in opened, key=f"track-{track}", on_change="rerun"
        )
        if group.open:
            with group:
                if f"track.{track}-summary" in CATALOGUE:
                    st.markdown(words(f"track.{track}-summary"))
                start = _part(visit, track, steps)
                with st.container(key=f"grid-{track}"):
                    shown = steps[start : start + AT_ONCE]
                    show_lesson_tiles(visit, shown, upcoming.id if upcoming else "", start + 1)
                    show_puzzle_tiles(visit, puzzles.get(track, []))
                if has_quiz(track):
                    placement_link(track, words("placement.offer-track"))
    scroll_on_arrival("overview")


def _next(steps: list[LessonStatus]) -> int | None:
    return next((at for at, step in enumerate(steps) if not step.is_behind), None)


def _part(visit: Visit, track: str, steps: list[LessonStatus]) -> int:
    """Where the shown part of a track begins. At first it is the part with the next lesson."""
    if len(steps) <= AT_ONCE:
        return 0

    def label(start: int) -> str:
        return visit.words("learn.part", first=start + 1, last=min(start + AT_ONCE, len(steps)))

    return st.selectbox(
        visit.words("learn.which-part"),
        range(0, len(steps), AT_ONCE),
        index=(_next(steps) or 0) // AT_ONCE,
        format_func=label,
        key=f"part-{track}",
        filter_mode=None,
        width=260,
    )

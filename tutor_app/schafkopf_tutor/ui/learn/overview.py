"""All lessons with their state, and the next step."""

from urllib.parse import quote

import streamlit as st

from schafkopf.art import card_svg
from schafkopf.text.wording import Wording
from schafkopf_tutor.course import finished_count, next_lesson, shipped_lessons
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.course.library import shipped_shelf
from schafkopf_tutor.course.standing import Standing, standing
from schafkopf_tutor.ui.learn.links import lesson_link, scroll_on_arrival
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_overview(visit: Visit) -> None:
    words, (finished, total) = visit.words, finished_count(visit.progress)
    upcoming = next_lesson(visit.progress)
    st.title(words("learn.title"), anchor=False)
    st.markdown(words("learn.intro" if upcoming else "learn.all-finished"))
    if finished:
        st.progress(finished / total, words("learn.finished", done=finished, total=total))
    if upcoming is None:
        show_ways_on(visit)
    for number, lesson in enumerate(shipped_lessons(), start=1):
        _entry(visit, number, standing(visit.progress, lesson), lesson is upcoming)
    for fault in shipped_shelf().faults:
        text = words("learn.broken", why=fault.why, file=fault.file.name, line=fault.line)
        st.warning(as_text(text))
    scroll_on_arrival("overview", "navigation")


def show_ways_on(visit: Visit) -> None:
    with st.container(horizontal=True):
        st.page_link(
            page("puzzles"), label=visit.words("learn.to-puzzle"), icon=":material/extension:"
        )
        st.page_link(
            page("play"), label=visit.words("learn.to-play"), icon=":material/playing_cards:"
        )


def _entry(visit: Visit, number: int, state: Standing, is_next: bool) -> None:
    lesson = state.lesson
    words = visit.words_at(lesson.table)
    step = "review" if state.is_finished else "resume" if state.done else "start"
    key = f"entry-{'next' if is_next else step}-{lesson.id}"
    with st.container(key=key, horizontal=True, vertical_alignment="center"):
        st.html(_cover(lesson, words), width="content")
        with st.container(gap=None):
            title = as_text(f"{number}. {lesson.title.worded(words)}")
            st.markdown(f"**{title}**  \n{lesson.summary.worded(words)}")
            facts = {"done": state.done, "total": len(lesson.cells), "count": lesson.exercises}
            st.caption(words(f"learn.state-{step}", **facts))
        with st.container(key=f"{'go' if is_next else 'open'}-{lesson.id}", width="content"):
            lesson_link(lesson, words(f"learn.{step}"))


def _cover(lesson: Lesson, words: Wording) -> str:
    pictures = (
        f'<img alt="{words.label(card)}" data-card="{card.code(words.pattern)}" '
        f'src="data:image/svg+xml,{quote(card_svg(card, words.pattern, words.language))}">'
        for card in lesson.cover[:3]
    )
    return f'<div class="cover">{"".join(pictures)}</div>'

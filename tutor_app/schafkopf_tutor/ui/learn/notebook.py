"""A lesson as a column of numbered cells."""

import streamlit as st

from schafkopf_tutor.learning.course import next_lesson
from schafkopf_tutor.learning.course.cell import (
    AskCell,
    Cell,
    DrillCell,
    ExploreCell,
    SayCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import library_of
from schafkopf_tutor.learning.course.routes import chosen_route, journey
from schafkopf_tutor.learning.course.skills import scheduled_skills
from schafkopf_tutor.learning.course.status import pass_cell, standing
from schafkopf_tutor.learning.positions import shown_position
from schafkopf_tutor.shared.scene import Scene
from schafkopf_tutor.ui.class_return import is_from_class, show_return_to_class
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.cells import show_prose, show_task
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.learn.terms import explain_terms
from schafkopf_tutor.ui.learn.tracks import track_title
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import peek_at, scroll_again, scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit

_ANSWERED = "learn/answered"


def show_notebook(visit: Visit, lesson: Lesson) -> None:
    words, state = visit.words_at(lesson.table), standing(visit.progress, lesson)
    with st.container(key="crumbs", horizontal=True, vertical_alignment="center"):
        if is_from_class():
            show_return_to_class(words)
        else:
            st.page_link(page("learn"), label=words("learn.all"), icon=":material/arrow_back:")
        if visit.games.latest("match") and _has_slipped(visit, lesson):
            st.page_link(page("play"), label=words("play.back"), icon=":material/playing_cards:")
        st.caption(as_text(_position(visit, lesson)))
    st.title(as_text(lesson.title.worded(words)), anchor=False)
    with st.container():
        for number, cell in enumerate(state.open_cells, start=1):
            with st.container(key=f"cell-{cell.id}"):
                _cell(visit, lesson, cell, number, cell.id in state.passed)
    if state.is_finished:
        _ending(visit, lesson)
    else:
        total = len(lesson.cells)
        st.progress(state.done / total, words("learn.state-resume", done=state.done, total=total))
    explain_terms(words)
    resumed = state.current if state.done else None
    target = f"cell-{resumed.id}" if resumed else "navigation"
    if st.session_state.pop(_ANSWERED, False):
        peek_at("ending" if state.is_finished else target)
    else:
        scroll_on_arrival(f"lesson/{lesson.id}", target)


def _has_slipped(visit: Visit, lesson: Lesson) -> bool:
    return any(it.slipped and it.lesson.id == lesson.id for it in scheduled_skills(visit.progress))


def _position(visit: Visit, lesson: Lesson) -> str:
    """On the learner's route, or else in the lesson's track."""
    words, route = visit.words, chosen_route(visit.progress)
    ids = [step.lesson.id for step in journey(visit.progress, route).steps] if route else []
    if route and lesson.id in ids:
        within = route.title.worded(words)
    else:
        within = track_title(words, lesson.track)
        lessons = library_of(visit.progress).lessons
        ids = [id for id, each in lessons.items() if each.track == lesson.track]
    return words("learn.number", within=within, number=ids.index(lesson.id) + 1, total=len(ids))


@st.fragment
@guarded
def _cell(visit: Visit, lesson: Lesson, cell: Cell, number: int, was_passed: bool) -> None:
    is_passed = cell.id in standing(visit.progress, lesson).passed
    if is_passed != was_passed:
        st.session_state[_ANSWERED] = isinstance(cell, AskCell | DrillCell)
        # The next cell lies outside this fragment.
        st.rerun()
    words = visit.words_at(cell.table)
    title = cell.title.worded(words) if cell.title else words(f"learn.role-{cell.role}")
    colour = "green" if is_passed else "orange"
    st.markdown(f"#### :{colour}-badge[{number}] {as_text(title)}")
    if cell.say:
        show_prose(lesson, cell.say, words)
    if cell.show:
        rows = tuple(display.row(cell.game, words) for display in cell.show)
        show_scene(Scene(rows=rows), key=f"show.{lesson.id}.{cell.id}", words=words)
        show_position_tools(words, shown_position(cell), key=f"show-{cell.id}")
    is_done = show_task(visit, lesson, cell)
    if cell.then and is_done:
        show_prose(lesson, cell.then, words)
    if isinstance(cell, SayCell | ExploreCell) and not is_passed:
        st.button(
            words("learn.continue"),
            key=f"continue-{cell.id}",
            type="primary",
            on_click=_go_on,
            args=(visit, lesson, cell),
        )


@guarded
def _go_on(visit: Visit, lesson: Lesson, cell: Cell) -> None:
    pass_cell(visit.progress, lesson, cell)
    if not standing(visit.progress, lesson).is_finished:
        scroll_again()


def _ending(visit: Visit, lesson: Lesson) -> None:
    words, upcoming = visit.words_at(lesson.table), next_lesson(visit.progress, after=lesson)
    route = chosen_route(visit.progress)
    with st.container(key="ending"):
        st.markdown(f"#### {words('learn.lesson-finished')}")
        with st.container(key="go-on", width="content"):
            if is_from_class():
                show_return_to_class(words, icon=None)
            elif upcoming:
                title = as_text(upcoming.title.worded(words))
                lesson_link(upcoming, words("learn.next", title=title))
            elif route and journey(visit.progress, route).exam_due:
                st.page_link(page("exam"), label=words("learn.to-exam"))
            else:
                st.page_link(page("home"), label=words("learn.to-home"))
        with st.container(horizontal=True):
            st.page_link(
                page("puzzles"), label=words("learn.to-puzzle"), icon=":material/extension:"
            )
            st.page_link(
                page("play"), label=words("learn.to-play"), icon=":material/playing_cards:"
            )

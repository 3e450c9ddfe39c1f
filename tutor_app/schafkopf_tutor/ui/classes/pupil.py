"""A class as a pupil sees it: his own tasks, and nothing of the other pupils."""

from collections.abc import Sequence

import streamlit as st

from schafkopf_tutor.learning.classes.results import Result, own_results
from schafkopf_tutor.learning.classes.tasks import Task, tasks_of, track_of
from schafkopf_tutor.store.classes import Class, Classes, tasks_topic
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.classes.address import go_to
from schafkopf_tutor.ui.classes.changes import ask_first
from schafkopf_tutor.ui.classes.heading import show_heading
from schafkopf_tutor.ui.classes.join import show_notice
from schafkopf_tutor.ui.classes.tiles import show_task_tile
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


def show_to_pupil(visit: Visit, group: Class) -> None:
    words, progress = visit.words, visit.progress
    show_heading(visit, group)
    st.text(words("class.you-are", name=group.pupil_name or "", teacher=group.teacher_name))
    if not (visit.learners or Codes(progress.database).has_one(progress.learner)):
        st.page_link(page("code"), label=words("class.keep-code"), icon=":material/key:")
    _show_tasks(visit, group)
    with st.expander(words("class.what-is-seen"), icon=":material/visibility:"):
        show_notice(words, group)
    with st.expander(words("class.membership"), icon=":material/badge:"):
        _show_membership(visit, group)


@st.fragment
@guarded
def _show_tasks(visit: Visit, group: Class) -> None:
    if Classes(visit.progress).with_id(group.id) is None:
        st.rerun()
    follow(tasks_topic(group.id), key="class-tasks")
    words, tasks = visit.words, tasks_of(visit.progress, group.id)
    entries = list(zip(tasks, own_results(visit.progress, tasks, visit.zone), strict=True))
    homework = [(task, result) for task, result in entries if task.due]
    st.subheader(words("class.homework"), anchor=False)
    if waiting := [it for it in homework if it[1].state != "done"]:
        _show_grid(visit, group, waiting, "due")
    else:
        st.success(words("class.all-done" if homework else "class.none-set"))
    by_key = {it[0].key: it for it in entries}
    if track := [by_key[it.key] for it in track_of(visit.progress, group.id) if it.key in by_key]:
        st.subheader(words("class.own-track"), anchor=False)
        _show_grid(visit, group, track, "track")
    if done := [it for it in reversed(homework) if it[1].state == "done"]:
        label = words("class.done-homework", count=len(done))
        finished = st.expander(label, key="class-done", icon=":material/check:", on_change="rerun")
        if finished.open:
            with finished:
                _show_grid(visit, group, done, "done")


def _show_grid(
    visit: Visit, group: Class, entries: Sequence[tuple[Task, Result]], place: str
) -> None:
    with st.container(key=f"grid-{place}"):
        for task, result in entries:
            show_task_tile(visit, group, task, result, place)


def _show_membership(visit: Visit, group: Class) -> None:
    words, classes = visit.words, Classes(visit.progress)
    with st.form("pupil-name", border=False):
        name = st.text_input(words("class.your-name"), group.pupil_name, max_chars=MAX_NAME) or ""
        is_sent = st.form_submit_button(words("class.save"))
        if is_sent and succeeds(words, lambda: classes.change_name(group.id, name)):
            st.rerun()

    def leave() -> None:
        classes.leave(group.id)
        go_to()

    if st.button(words("class.leave"), key="leave-class", icon=":material/logout:"):
        question = words("class.leave-sure", teacher=group.teacher_name)
        ask_first(words, words("class.leave"), question, leave)

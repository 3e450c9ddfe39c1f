"""Setting homework, and changing what has been set."""

from datetime import date, timedelta
from functools import partial
from itertools import groupby
from typing import get_args

import streamlit as st

from schafkopf.text.formats import long_date
from schafkopf_tutor.learning.classes.tasks import Task, tasks_of
from schafkopf_tutor.store.classes import Class, Teacher
from schafkopf_tutor.store.homework import (
    MOST_HOMEWORK,
    MOST_NOTE,
    Homework,
    TaskKind,
    change_homework,
    drop_homework,
    homework_of,
    set_deal,
    set_items,
)
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.classes.deal_form import ask_deal
from schafkopf_tutor.ui.classes.pickers import ask_lessons, ask_puzzles
from schafkopf_tutor.ui.classes.tiles import task_link
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

USUAL_TIME = timedelta(weeks=1)
_LONGEST_TIME = timedelta(days=730)
_ROUND, _JUST_SET = "class/homework-round", "class/homework-set"


def show_homework(visit: Visit, group: Class) -> None:
    if st.session_state.pop(_JUST_SET, False):
        st.toast(visit.words("teacher.was-set"), icon=":material/check:")
    homework = homework_of(visit.progress, group.id)
    setting, listing = st.columns([1.6, 1], gap="large")
    with setting:
        _ask_for_homework(visit, group, homework)
    with listing:
        _show_list(visit, group, homework)


@st.fragment
@guarded
def _ask_for_homework(visit: Visit, group: Class, homework: list[Homework]) -> None:
    words, teacher = visit.words, Teacher(visit.progress, group.id)
    # New keys empty the fields once their homework is set.
    key = f"homework-{group.id}-{st.session_state.get(_ROUND, 0)}"
    st.subheader(words("teacher.set"), anchor=False)
    kind: TaskKind = st.radio(
        words("teacher.what"),
        get_args(TaskKind),
        format_func=lambda name: words(f"teacher.what-{name}"),
        horizontal=True,
        key="homework-kind",
        label_visibility="collapsed",
    )
    if kind == "deal":
        deal = ask_deal(visit, key)
        usual = words("teacher.deal-number", number=sum(it.kind == kind for it in homework) + 1)
        title = st.text_input(words("teacher.deal-title"), usual, MAX_NAME, key=f"{key}-title")
        save = partial(set_deal, teacher, title, deal.to_json()) if deal else None
    else:
        taken = {it.item for it in homework if it.kind == kind}
        ids = (ask_lessons if kind == "lesson" else ask_puzzles)(visit, group, key, taken)
        save = partial(set_items, teacher, kind, ids) if ids else None
    due = _ask_date(visit, visit.today() + USUAL_TIME, "homework-due")
    note = st.text_input(words("teacher.note"), max_chars=MOST_NOTE, key=f"{key}-note")
    is_sent = st.button(words("teacher.set-now"), key="set-now", type="primary", disabled=not save)
    if is_sent and save and succeeds(words, partial(save, due, note)):
        st.session_state.update({_ROUND: st.session_state.get(_ROUND, 0) + 1, _JUST_SET: True})
        st.rerun()


def _ask_date(visit: Visit, usual: date, key: str) -> date:
    return st.date_input(
        visit.words("teacher.due"),
        usual,
        min_value=min(usual, visit.today()),
        max_value=max(usual, visit.today() + _LONGEST_TIME),
        format="DD.MM.YYYY" if visit.language == "de" else "YYYY-MM-DD",
        key=key,
        width=200,
    )


def _show_list(visit: Visit, group: Class, homework: list[Homework]) -> None:
    words = visit.words
    st.subheader(words("teacher.so-far"), anchor=False)
    tasks = {it.homework.id: it for it in tasks_of(visit.progress, group.id) if it.homework}
    latest_first = sorted(homework, key=lambda it: it.due, reverse=True)
    for due, alike in groupby(latest_first, key=lambda it: it.due):
        with st.container(gap="xsmall"):
            st.markdown(f"**{as_text(long_date(due, words.language))}**")
            for each in alike:
                _show_row(visit, group, each, tasks.get(each.id))
    st.caption(words("teacher.homework-count", count=len(homework), most=MOST_HOMEWORK))


def _show_row(visit: Visit, group: Class, homework: Homework, task: Task | None) -> None:
    words, title = visit.words, task.title(visit.words_at) if task else homework.item
    key = f"homework-{homework.id}"
    with st.container(key=f"row-{key}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(gap=None):
            if task:
                task_link(group, task, as_text(title))
            else:
                st.text(words("teacher.task-gone", name=title))
            notes = (words(f"task.kind-{homework.kind}"), homework.note)
            st.caption(as_text(" · ".join(filter(None, notes))))
        if st.button(words("teacher.change"), key=f"change-{key}", type="tertiary"):
            st.dialog(as_text(title))(_ask_for_change)(visit, group, homework)


@guarded
def _ask_for_change(visit: Visit, group: Class, homework: Homework) -> None:
    words, teacher = visit.words, Teacher(visit.progress, group.id)
    due = _ask_date(visit, homework.due, f"new-due-{homework.id}")
    note = st.text_input(words("teacher.note"), homework.note, MOST_NOTE, key=f"note-{homework.id}")
    with st.container(horizontal=True):
        is_saved = st.button(words("class.save"), key="save-homework", type="primary")
        is_dropped = st.button(words("teacher.drop"), key="drop-homework")
    if is_saved and succeeds(words, partial(change_homework, teacher, homework.id, due, note)):
        st.rerun()
    if is_dropped and succeeds(words, partial(drop_homework, teacher, homework.id)):
        st.rerun()

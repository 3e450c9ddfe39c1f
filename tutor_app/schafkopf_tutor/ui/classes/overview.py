"""The teacher's one page: who has done what, who is stuck where, and what the class gets wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import streamlit as st

from schafkopf.text.formats import listed, long_date
from schafkopf_tutor.learning.classes.export import as_csv
from schafkopf_tutor.learning.classes.overview import Finding, Hurdle, Overview
from schafkopf_tutor.learning.classes.phrases import step_title
from schafkopf_tutor.learning.classes.results import STUCK_AFTER, class_results
from schafkopf_tutor.learning.classes.tasks import Task, tasks_of
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.work import start, worded_result, work_scene
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class, Teacher
from schafkopf_tutor.store.homework import set_items
from schafkopf_tutor.ui.classes.address import VIEW, class_link
from schafkopf_tutor.ui.classes.grid import results_grid
from schafkopf_tutor.ui.classes.homework import USUAL_TIME
from schafkopf_tutor.ui.classes.tiles import task_link
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

T = TypeVar("T")
_MOST_AT_FIRST = 5


def show_overview(visit: Visit, group: Class) -> None:
    words, teacher = visit.words, Teacher(visit.progress, group.id)
    tasks = tasks_of(visit.progress, group.id)
    if not (tasks and teacher.pupils()):
        missing = "pupils" if tasks else "homework"
        st.info(words(f"teacher.needs-{missing}"))
        label = words("teacher.invite" if tasks else "teacher.set")
        class_link(group, label, ":material/arrow_forward:", **{VIEW: missing})
        return
    bar = st.container(horizontal=True, vertical_alignment="bottom")
    with bar:
        chosen = _ask_for_tasks(visit, tasks)
    overview = Overview(chosen, class_results(teacher, chosen, visit.zone))
    bar.button(words("teacher.refresh"), key="refresh-overview", icon=":material/refresh:")
    bar.download_button(
        words("teacher.csv"),
        partial(_fresh_csv, visit, teacher, chosen),
        file_name=f"{words('teacher.csv-name')}-{visit.today()}.csv",
        mime="text/csv",
        key="class-csv",
        icon=":material/download:",
        on_click="ignore",
    )
    if overview.results:
        show_html(results_grid(visit, overview))
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(words("teacher.stuck"), anchor=False)
        st.caption(words("teacher.stuck-means", count=STUCK_AFTER))
        _show_some(visit, "hurdles", overview.hurdles(), partial(_show_hurdle, visit))
    with right:
        st.subheader(words("teacher.findings"), anchor=False)
        st.caption(words("teacher.findings-mean"))
        set_keys = {it.key for it in tasks if it.due}
        show = partial(_show_finding, visit, group, set_keys)
        _show_some(visit, "findings", overview.findings(), show)


def _fresh_csv(visit: Visit, teacher: Teacher, tasks: Sequence[Task]) -> bytes:
    """Read at the click, so that it lacks whoever has left since the page was drawn."""
    overview = Overview(tasks, class_results(teacher, tasks, visit.zone))
    return as_csv(overview, visit.words, visit.words_at)


def _ask_for_tasks(visit: Visit, tasks: Sequence[Task]) -> list[Task]:
    """The latest homework comes first, since a long row is cut off at its end."""
    words = visit.words
    days = sorted({it.due for it in tasks if it.due}, reverse=True)
    labels = {str(day): long_date(day, words.language) for day in days}
    labels = {"": words("teacher.all-tasks"), **labels}
    chosen = st.selectbox(
        words("teacher.which"), labels, format_func=labels.__getitem__, filter_mode=None, width=320
    )
    ordered = sorted(tasks, key=lambda it: days.index(it.due) if it.due else len(days))
    return [it for it in ordered if chosen in ("", str(it.due))]


def _show_some(visit: Visit, name: str, entries: Sequence[T], show: Callable[[T], None]) -> None:
    words = visit.words
    if not entries:
        st.success(words(f"teacher.no-{name}"))
    for entry in entries[:_MOST_AT_FIRST]:
        show(entry)
    if rest := entries[_MOST_AT_FIRST:]:
        more = st.expander(words("teacher.more", count=len(rest)), key=name, on_change="rerun")
        if more.open:
            with more:
                for entry in rest:
                    show(entry)


def _show_hurdle(visit: Visit, hurdle: Hurdle) -> None:
    words, (task, step, stuck, shown) = visit.words, hurdle
    title, key = task.title(visit.words_at), f"hurdle-{task.key}-{step}"
    place = words("task.kind-puzzle")
    if isinstance(task.content, Lesson):
        name = step_title(visit.words_at, task.content, step)
        place = words("teacher.step", step=step, title=name)
    lines = (
        tag("p", words(f"teacher.{how}", names=listed(names, words.language)), css=how)
        for how, names in (("are-stuck", stuck), ("were-shown", shown))
        if names
    )
    with st.container(key=f"card-{key}", gap="xsmall"):
        show_html(tag("div", tag("b", title), tag("small", place), *lines))
        label, question = words("teacher.see-question"), hurdle.question
        if question and st.button(label, key=key, type="tertiary", icon=":material/search:"):
            st.dialog(as_text(title), width="medium")(_show_question)(visit, question)


@guarded
def _show_question(visit: Visit, question: Question) -> None:
    words = visit.words_at(question.table, question.learner)
    scene = replace(work_scene(question, start(question), words), tools=())
    show_scene(scene, key="hurdle-question", words=words)
    if not question.has_several_moves:
        with st.expander(words("teacher.solution")):
            st.text(worded_result(question, words))


def _show_finding(visit: Visit, group: Class, set_keys: set[str], finding: Finding) -> None:
    idea, lesson, times = finding
    words = visit.words_at(lesson.table) if lesson else visit.words
    if idea:
        title = words("teacher.belief", belief=words(f"belief.{idea}"))
    else:
        title = words("teacher.in-deals")
    count = words("teacher.how-often", pupils=len(times), times=times.total())
    names = listed([name for name, _ in times.most_common()], words.language)
    key = f"finding-{idea or (lesson and lesson.id)}"
    with st.container(key=f"card-{key}", gap="xsmall"):
        show_html(tag("div", tag("b", title), tag("small", count), tag("p", names)))
        if lesson:
            _offer_lesson(visit, group, Task(lesson), key, Task(lesson).key in set_keys)


def _offer_lesson(visit: Visit, group: Class, task: Task, key: str, is_set: bool) -> None:
    words, teacher = visit.words, Teacher(visit.progress, group.id)
    with st.container(horizontal=True, vertical_alignment="center"):
        label = words("teacher.mends", title=task.title(visit.words_at))
        task_link(group, task, as_text(label), ":material/school:")
        if not is_set and st.button(words("teacher.set-it"), key=key):
            ids, due = [str(task.content.id)], visit.today() + USUAL_TIME
            if succeeds(words, partial(set_items, teacher, "lesson", ids, due, "")):
                st.rerun()

"""The learner's classes on the home page, with the homework that is due first."""

import streamlit as st

from schafkopf_tutor.learning.classes.results import own_results
from schafkopf_tutor.learning.classes.tasks import tasks_of
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.classes.tiles import show_class_tile, show_task_tile
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.visit import Visit

_MOST_TASKS = 2
"""With the tile of their class they fill a row."""


def show_classes(visit: Visit, own: list[Class]) -> None:
    use_styles("classes/classes.css")
    with st.container(key="grid-classes"):
        for group in own:
            if group.is_teacher:
                show_class_tile(visit, group)
            else:
                _show_due(visit, group)


def _show_due(visit: Visit, group: Class) -> None:
    tasks = [task for task in tasks_of(visit.progress, group.id) if task.due]
    entries = zip(tasks, own_results(visit.progress, tasks, visit.zone), strict=True)
    waiting = [it for it in entries if it[1].state != "done"]
    note = visit.words("class.waiting" if waiting else "class.nothing-due", count=len(waiting))
    show_class_tile(visit, group, note)
    for task, result in waiting[:_MOST_TASKS]:
        show_task_tile(visit, group, task, result, "home")

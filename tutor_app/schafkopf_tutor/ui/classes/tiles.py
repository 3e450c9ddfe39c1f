"""Classes and their tasks as tiles, for a container whose key starts with ``grid-``."""

from datetime import date
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.cards import parse_cards
from schafkopf.text.formats import long_date
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.phrases import state_phrase
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.puzzles.links import PUZZLE
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.class_return import FROM_CLASS
from schafkopf_tutor.ui.classes.address import DEAL, class_link
from schafkopf_tutor.ui.learn.links import LESSON
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit

_CLASS_CARDS = parse_cards("GU EK HU")
_DEAL_CARDS = parse_cards("GA HU EO")


def show_class_tile(visit: Visit, group: Class, note: str = "") -> None:
    words = visit.words
    role = "class.you-teach" if group.is_teacher else "class.taught-by"
    with st.container(key=f"tile-class-{group.id}"):
        text = words(role, teacher=group.teacher_name)
        show_html(tile(fan(words, _CLASS_CARDS), group.name, text, note))
        class_link(group, as_text(group.name))


def show_task_tile(visit: Visit, group: Class, task: Task, result: Result, place: str) -> None:
    """`place` tells apart the tiles of a task that a page shows twice."""
    words, title, is_done = visit.words, task.title(visit.words_at), result.state == "done"
    notes = [words(f"task.kind-{task.kind}")]
    if task.due and not is_done:
        notes.append(due_phrase(words, task.due, visit.today()))
    if result.state != "new":
        # He knows for himself that he is stuck.
        kindly = result._replace(state="begun") if result.state == "stuck" else result
        notes.append(state_phrase(words, task, kindly))
    look = "behind" if is_done else "next" if task.due else "ahead"
    with st.container(key=f"tile-{look}-{place}-{group.id}-{task.key}"):
        picture = _picture(visit, task, is_done)
        show_html(tile(picture, title, _text(visit, task), " · ".join(notes)))
        task_link(group, task, as_text(title))


def task_link(group: Class, task: Task, label: str, icon: str | None = None) -> None:
    id, back = str(task.content.id), {FROM_CLASS: str(group.id)}
    if task.kind == "deal":
        class_link(group, label, icon, **{DEAL: id})
    elif task.kind == "lesson":
        st.page_link(page("learn"), label=label, icon=icon, query_params={LESSON: id, **back})
    else:
        st.page_link(page("puzzles"), label=label, icon=icon, query_params={PUZZLE: id, **back})


def due_phrase(words: Wording, due: date, today: date) -> str:
    days = (due - today).days
    key = "was-due" if days < 0 else {0: "due-today", 1: "due-tomorrow"}.get(days, "due-on")
    return words(f"class.{key}", date=long_date(due, words.language, due.year != today.year))


def _text(visit: Visit, task: Task) -> str:
    if task.homework and task.homework.note:
        return task.homework.note
    if isinstance(task.content, Lesson):
        return task.content.summary.worded(visit.words_at(task.content.table))
    return visit.words(f"class.{task.kind}-text")


def _picture(visit: Visit, task: Task, is_done: bool) -> Element:
    if is_done or task.kind == "puzzle":
        return tag("div", "✓" if is_done else "?", css=f"task-sign {'done' if is_done else ''}")
    if isinstance(task.content, Lesson):
        return fan(visit.words_at(task.content.table), task.content.cover[:3] or _CLASS_CARDS)
    return fan(visit.words, _DEAL_CARDS)

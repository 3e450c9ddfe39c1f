"""In the room: the projector, the worksheet and the duplicate, for a teacher and for his pupils."""

from contextlib import suppress

import streamlit as st

from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import read_code
from schafkopf_tutor.store.classes import CODE_LENGTH, Class, Classes, Teacher
from schafkopf_tutor.store.slides import Slides
from schafkopf_tutor.ui.classes.address import class_link
from schafkopf_tutor.ui.guesses import look_up
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import leave_if_due, page
from schafkopf_tutor.ui.refusals import show_refusal
from schafkopf_tutor.ui.room.address import (
    CLASS,
    CODE,
    View,
    number_in_address,
    query,
    view_in_address,
)
from schafkopf_tutor.ui.room.duplicate import show_for_teacher
from schafkopf_tutor.ui.room.projector import show_projector
from schafkopf_tutor.ui.room.pupil import show_pupils_room
from schafkopf_tutor.ui.room.questions import show_questions
from schafkopf_tutor.ui.room.worksheet import show_worksheet
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    leave_if_due()
    use_styles("room/room.css")
    words, view = visit.words, view_in_address()
    group = _class_in_address(visit, view)
    if group is None:
        st.title(words("shell.room"), anchor=False)
        st.info(words("room.no-class"))
        st.page_link(page("class"), label=words("room.to-classes"), icon=":material/groups:")
    elif view is View.PROJECTOR:
        show_projector(visit, group)
    elif group.is_teacher:
        _show_teachers_room(visit, group, view)
    else:
        _link_class(group)
        with st.container(key="pupils-room"):
            show_pupils_room(visit, group)


def _class_in_address(visit: Visit, view: View) -> Class | None:
    """Its code also opens the projector on a computer that belongs to nobody in the class."""
    classes, id = Classes(visit.progress), number_in_address(CLASS)
    own = classes.all()
    if CLASS not in st.query_params and len(own) == 1:
        return own[0]
    if view is View.PROJECTOR and (code := read_code(st.query_params.get(CODE, ""), CODE_LENGTH)):
        with suppress(RefusedError):
            own += filter(None, [look_up("class", code, classes.with_code)])
    return next((it for it in own if it.id == id), None)


def _link_class(group: Class) -> None:
    class_link(group, as_text(group.name), ":material/arrow_back:")


def _show_teachers_room(visit: Visit, group: Class, view: View) -> None:
    words, slides = visit.words, Slides(Teacher(visit.progress, group.id))
    _link_class(group)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(words("shell.room"), anchor=False, width="content")
        with st.container(key="room-views", horizontal=True, gap=None, width="content"):
            for it in (View.QUESTIONS, View.WORKSHEET, View.DUPLICATE):
                box = st.container(
                    key=f"view-{it}{'-chosen' if it is view else ''}", width="content"
                )
                label = words(f"room.{it}")
                box.page_link(page("room"), label=label, icon="", query_params=query(group.id, it))
    if view is View.DUPLICATE:
        show_for_teacher(visit, group)
    elif view is View.WORKSHEET:
        show_worksheet(visit, group, slides)
    else:
        show_refusal(words)
        show_questions(visit, group, slides)

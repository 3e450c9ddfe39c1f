"""The class page: joining or creating one, and a class as its teacher or a pupil sees it."""

import streamlit as st

from schafkopf_tutor.store.classes import Class, Classes
from schafkopf_tutor.ui.classes.address import ALL, DEAL, ID
from schafkopf_tutor.ui.classes.deal import show_deal
from schafkopf_tutor.ui.classes.join import invited_to, show_joining
from schafkopf_tutor.ui.classes.pupil import show_to_pupil
from schafkopf_tutor.ui.classes.start import show_start
from schafkopf_tutor.ui.classes.teacher import show_to_teacher
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.scroll import scroll_if_due
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("tiles.css", "classes/classes.css")
    own = Classes(visit.progress).all()
    if invitation := invited_to(visit):
        with st.container(key="reading"):
            show_joining(visit, invitation)
    elif (group := _chosen(own)) is None:
        show_start(visit, own)
    elif DEAL in st.query_params:
        show_deal(visit, group, st.query_params[DEAL])
    elif group.is_teacher:
        show_to_teacher(visit, group)
    else:
        show_to_pupil(visit, group)
    scroll_if_due()


def _chosen(own: list[Class]) -> Class | None:
    """Most learners have one class, and need not choose it."""
    if ID in st.query_params:
        return next((it for it in own if str(it.id) == st.query_params[ID]), None)
    return own[0] if len(own) == 1 and ALL not in st.query_params else None

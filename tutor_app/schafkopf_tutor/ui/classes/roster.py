"""Asking pupils in, the list of those who have joined, and the class's own settings."""

from functools import partial

import streamlit as st

from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.store.classes import (
    KEPT_EMPTY,
    MOST_PUPILS,
    Class,
    Classes,
    Teacher,
    pupils_topic,
)
from schafkopf_tutor.ui.classes.address import go_to, join_address
from schafkopf_tutor.ui.classes.changes import ask_first
from schafkopf_tutor.ui.classes.join import show_notice
from schafkopf_tutor.ui.classes.start import ask_names
from schafkopf_tutor.ui.invitation import show_invitation
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


def show_roster(visit: Visit, group: Class) -> None:
    words, teacher = visit.words, Teacher(visit.progress, group.id)
    inviting, listing = st.columns(2, gap="large")
    with inviting:
        _show_invitation(visit, group, teacher)
    with listing:
        _show_pupils(visit, teacher)
    with st.expander(words("teacher.told"), icon=":material/visibility:"):
        show_notice(words, group)
    with st.expander(words("teacher.settings"), icon=":material/settings:"):
        _show_settings(visit, group, teacher)


def _show_invitation(visit: Visit, group: Class, teacher: Teacher) -> None:
    words = visit.words
    st.subheader(words("teacher.invite"), anchor=False)
    if group.is_open:
        st.markdown(words("teacher.invite-how"))
        show_html(tag("p", spelled(group.code), css="class-code"))
        show_invitation(visit, join_address(group), key="class-link")
    with st.container(horizontal=True, vertical_alignment="center"):
        is_open = st.toggle(words("teacher.is-open"), group.is_open, key=f"open-{group.is_open}")
        if st.button(words("teacher.renew"), key="renew-class-code", type="tertiary"):
            ask_first(
                words, words("teacher.renew"), words("teacher.renew-sure"), teacher.renew_code
            )
    if is_open != group.is_open:
        teacher.set_open(is_open)
        st.rerun()


@st.fragment
@guarded
def _show_pupils(visit: Visit, teacher: Teacher) -> None:
    if Classes(visit.progress).with_id(teacher.class_id) is None:
        st.rerun()
    follow(pupils_topic(teacher.class_id), key="class-pupils-live")
    words, pupils = visit.words, teacher.pupils()
    st.subheader(words("teacher.pupils", count=len(pupils), most=MOST_PUPILS), anchor=False)
    if not pupils:
        st.caption(words("teacher.no-pupils"))
        st.caption(words("teacher.may-lapse", days=KEPT_EMPTY.days))
        return
    show_html(tag("ul", *(tag("li", it.name) for it in pupils), css="class-names"))
    names = {it.learner: it.name for it in pupils}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox(
            words("teacher.remove-whom"),
            names,
            index=None,
            format_func=names.__getitem__,
            placeholder=words("teacher.choose-name"),
            key="pupil-to-remove",
        )
        label = words("teacher.remove")
        if st.button(label, key="remove-pupil", disabled=chosen is None) and chosen:
            question = words("teacher.remove-sure", name=names[chosen])
            ask_first(words, label, question, partial(teacher.remove, chosen))


def _show_settings(visit: Visit, group: Class, teacher: Teacher) -> None:
    words = visit.words
    with st.form("rename-class", border=False):
        names = ask_names(visit, group.name, group.teacher_name)
        is_sent = st.form_submit_button(words("class.save"))
        if is_sent and succeeds(words, lambda: teacher.rename(*names)):
            st.rerun()
    st.page_link(page("code"), label=words("teacher.own-code"), icon=":material/key:")

    def delete() -> None:
        teacher.delete_class()
        go_to()

    if st.button(words("teacher.delete"), key="delete-class", icon=":material/delete:"):
        question = words("teacher.delete-sure", name=group.name)
        ask_first(words, words("teacher.delete"), question, delete)

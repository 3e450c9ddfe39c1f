"""Joining a class. A code, typed or scanned, changes nothing until the pupil agrees."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import read_code
from schafkopf_tutor.store.classes import CODE_LENGTH, Class, Classes
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.classes.address import ALL, CODE, ID, go_to
from schafkopf_tutor.ui.guesses import look_up
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.refusals import succeeds
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_REFUSED = "class/refused-code"
_SEEN = ("name", "lessons", "deals", "room")


def ask_code(visit: Visit) -> None:
    words = visit.words
    with st.form("class-code"):
        st.subheader(words("class.join"), anchor=False)
        label = words("class.code-field")
        typed = st.text_input(label, max_chars=40, placeholder="XXXX-XXXX", autocomplete="off")
        is_sent = st.form_submit_button(words("class.find"), key="find-class", type="primary")
        if is_sent and (group := _look_up(visit, typed)):
            go_to(**{CODE: group.code})
        if why := st.session_state.pop(_REFUSED, None):
            st.warning(words(why, length=CODE_LENGTH))


def invited_to(visit: Visit) -> Class | None:
    """The class whose code is in the address, unless the learner is in it already."""
    if CODE not in st.query_params:
        return None
    group = _look_up(visit, st.query_params[CODE])
    if group and not (group.is_teacher or group.pupil_name):
        return group
    # A wrong code must not stay, or each rerun would count as a guess.
    st.query_params.from_dict({ID: str(group.id)} if group else {ALL: "classes"})
    return None


def show_joining(visit: Visit, group: Class) -> None:
    words, classes = visit.words, Classes(visit.progress)
    st.title(as_text(group.name), anchor=False)
    st.text(words("class.invited", teacher=group.teacher_name))
    if succeeds(words, lambda: classes.check_room(group)):
        show_notice(words, group)
        with st.form("join-class", border=False):
            name = st.text_input(words("class.your-name"), max_chars=MAX_NAME)
            is_sent = st.form_submit_button(words("class.agree"), key="agree", type="primary")
            if is_sent and succeeds(words, lambda: classes.join(group.code, name, visit.now())):
                go_to(**{ID: str(group.id)})
    st.page_link(page("code"), label=words("class.been-here"), icon=":material/key:")


def show_notice(words: Wording, group: Class) -> None:
    """It must cover each field of a `Result`."""
    heading = tag("b", words("class.sees", teacher=group.teacher_name))
    seen = tag("ul", *(tag("li", words(f"class.sees-{it}")) for it in _SEEN))
    rest = (tag("p", words(f"class.{it}")) for it in ("sees-not", "may-leave"))
    show_html(tag("div", heading, seen, *rest, css="class-notice"))


def _look_up(visit: Visit, typed: str) -> Class | None:
    if (code := read_code(typed, CODE_LENGTH)) is None:
        is_personal = read_code(typed) is not None
        st.session_state[_REFUSED] = "class.personal-code" if is_personal else "class.misshapen"
        return None
    try:
        group = look_up("class", code, Classes(visit.progress).with_code)
    except RefusedError as error:
        st.session_state[_REFUSED] = error.why.key
        return None
    if group is None:
        st.session_state[_REFUSED] = "class.unknown-code"
    return group

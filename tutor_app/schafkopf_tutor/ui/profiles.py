"""Switching, adding and renaming the profiles of this machine."""

from collections.abc import Callable

import streamlit as st

from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.names import MAX_NAME, NameRefusedError
from schafkopf_tutor.ui.identity import become
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit


def show_profiles(visit: Visit, learners: Learners) -> None:
    words = visit.words

    def switch_to(learner: int) -> None:
        learners.choose(learner, visit.now())
        become(learner)

    names = {each.id: each.name or words("shell.first-profile") for each in learners.all()}
    st.session_state["profile"] = visit.progress.learner
    st.radio(
        words("shell.profile"),
        names,
        format_func=lambda learner: as_text(names[learner]),
        key="profile",
        on_change=guarded(lambda: switch_to(st.session_state["profile"])),
        horizontal=True,
    )
    with st.form("profile-name", border=False, clear_on_submit=True):
        name = st.text_input(words("shell.profile-name"), max_chars=MAX_NAME)
        buttons = st.container(horizontal=True)
        if buttons.form_submit_button(words("shell.add-profile")):
            _name(visit, lambda: switch_to(learners.add(name, visit.now()).id))
        if buttons.form_submit_button(words("shell.rename-profile")):
            _name(visit, lambda: learners.rename(visit.progress.learner, name))


def _name(visit: Visit, change: Callable[[], None]) -> None:
    try:
        change()
    except NameRefusedError as error:
        st.warning(visit.words.say(error.why))
    else:
        st.rerun()

"""Switching, adding, renaming and deleting the profiles of this machine."""

from collections.abc import Callable
from itertools import chain, count

import streamlit as st

from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from schafkopf_tutor.server.owner import this_owner
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.store.settings import Settings
from schafkopf_tutor.ui.holdings import holdings_line
from schafkopf_tutor.ui.identity import (
    become,
    is_guest,
    owners_choices,
    this_browser,
    this_database,
)
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_ASKING = "profile-asking"


def show_profiles(visit: Visit, learners: Learners) -> None:
    words, names = visit.words, _names(visit.words)
    with st.container(gap="xsmall"):
        st.markdown(f":small[{words('shell.profile')}]")
        _show_choices(names, visit.progress.learner)
    if st.session_state.get(_ASKING):
        _ask_before_deleting(visit, learners, names[visit.progress.learner])
    else:
        _show_form(visit, learners, may_delete=len(names) > 1)


def shown_name(visit: Visit) -> str:
    """Whose page this is. Empty where there is nobody to mistake him for."""
    if visit.learners:
        names = _names(visit.words)
        name = names[visit.progress.learner]
        return "" if len(names) == 1 and name == visit.words("shell.first-profile") else name
    if (learner := this_browser().learner()) and learner.name:
        return learner.name
    if is_guest():
        return visit.words("shell.guest")
    return visit.words("shell.first-profile") if this_owner() else ""


def ask_for_profile(words: Wording) -> None:
    """For a window whose profile was deleted in another."""
    with st.container(key="reading"):
        st.title(words("shell.profile"))
        st.warning(words("shell.profile-gone"))
        _show_choices(_names(words), None)


def _show_choices(names: dict[int, str], shown: int | None) -> None:
    """Buttons, since a browser sends a radio's value again when it is out of date."""
    row = st.container(key="profiles", horizontal=True, gap="xsmall")
    for id, name in names.items():
        row.button(
            as_text(name),
            key=f"become-{id}",
            type="primary" if id == shown else "secondary",
            icon=":material/check:" if id == shown else None,
            on_click=guarded(become),
            args=[id],
        )


def _names(words: Wording) -> dict[int, str]:
    """All different, though a profile may be called as the first one or the guest is."""
    profiles = Learners(this_database()).all()
    names: dict[int, str] = {}
    for learner in owners_choices():
        usual = "shell.first-profile" if learner in profiles else "shell.guest"
        name = learner.name or words(usual)
        numbered = chain([name], (f"{name} ({number})" for number in count(2)))
        names[learner.id] = next(it for it in numbered if it not in names.values())
    return names


def _show_form(visit: Visit, learners: Learners, may_delete: bool) -> None:
    words = visit.words
    nameless = [Wording(it, catalogue=CATALOGUE)("shell.first-profile") for it in LANGUAGES]
    with st.form("profile-name", border=False, clear_on_submit=True):
        name = st.text_input(words("shell.profile-name"), max_chars=MAX_NAME)
        buttons = st.container(horizontal=True, gap="xsmall")
        if buttons.form_submit_button(words("shell.add-profile")):
            settings = Settings(language=visit.settings.language)
            _name(visit, lambda: become(learners.add(name, visit.now(), settings, nameless).id))
        if buttons.form_submit_button(words("shell.rename-profile")):
            _name(visit, lambda: learners.rename(visit.progress.learner, name, nameless))
        if may_delete:
            buttons.form_submit_button(words("shell.delete-profile"), on_click=_ask, args=[True])


def _name(visit: Visit, change: Callable[[], None]) -> None:
    try:
        change()
    except RefusedError as error:
        st.warning(visit.words.say(error.why))
    else:
        st.rerun()


def _ask_before_deleting(visit: Visit, learners: Learners, name: str) -> None:
    words = visit.words
    held = holdings_line(words, holdings(this_database(), visit.progress.learner))
    st.warning(as_text(f"{words('shell.delete-sure', name=name)} {held}"))
    with st.container(horizontal=True):
        st.button(words("shell.delete-keep"), type="primary", on_click=_ask, args=[False])
        st.button(words("shell.delete-really"), on_click=_delete, args=[visit, learners])


def _ask(is_asking: bool) -> None:
    st.session_state[_ASKING] = is_asking


@guarded
def _delete(visit: Visit, learners: Learners) -> None:
    learners.delete(visit.progress.learner)
    become(learners.current(visit.now()).id)

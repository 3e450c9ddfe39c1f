"""Entering a code. Whether typed or scanned, it changes nothing until the learner agrees."""

import streamlit as st

from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import RECOVERY_LENGTH, read_code, spelled
from schafkopf_tutor.store.classes import CODE_LENGTH
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.learners import Learner, holdings
from schafkopf_tutor.ui.guesses import look_up
from schafkopf_tutor.ui.holdings import holdings_line
from schafkopf_tutor.ui.identity import become, tell_soon, this_browser, this_database
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

PARAMETER = "c"
_ENTERED, _REFUSED, _FIELD = "code/entered", "code/refused", "code-field"


def entered_learner(visit: Visit) -> Learner | None:
    """The one whose code was typed or came with the link, and waits for the learner's yes."""
    if PARAMETER in st.query_params:
        _enter(visit, st.query_params.pop(PARAMETER))
    code = st.session_state.get(_ENTERED)
    return Codes(this_database()).find(code) if code else None


def show_entry(visit: Visit) -> None:
    words = visit.words
    with st.form("code-entry"):
        st.subheader(words("code.have-one"), anchor=False)
        st.text_input(
            words("code.field"), key=_FIELD, placeholder="XXXXX-XXXXX", autocomplete="off"
        )
        if why := st.session_state.pop(_REFUSED, None):
            st.warning(words(why, length=RECOVERY_LENGTH))
        enter = guarded(lambda: _enter(visit, st.session_state[_FIELD]))
        st.form_submit_button(words("code.enter"), type="primary", on_click=enter)


def show_offer(visit: Visit, learner: Learner) -> None:
    words, browser, database = visit.words, this_browser(), this_database()
    codes, earlier = Codes(database), browser.learner()
    found = words("code.found-named", name=learner.name) if learner.name else words("code.found")
    holds = holdings_line(words, holdings(database, learner.id))
    st.info(as_text(f"{found} {holds}"), icon=":material/key:")
    st.markdown(words("code.only-your-own"))
    way: str | None = "join"
    if earlier and earlier.id != learner.id and any(here := holdings(database, earlier.id)):
        question = f"{words('code.here-too')} {holdings_line(words, here)}"
        ways = {it: words(f"code.{it}") for it in ("join", "switch")}
        way = st.radio(question, ways, index=None, format_func=ways.__getitem__, key="code-way")
        if way == "join" and here.classes_taught:
            st.warning(words("code.hands-over-classes"))
        if way == "switch":
            st.warning(words("code.earlier", code=spelled(codes.of(earlier.id))))
    with st.container(horizontal=True):
        if st.button(words("code.go-on"), type="primary", key="take-code", disabled=way is None):
            (codes.join if way == "join" else codes.switch)(browser, learner.id)
            home = page("home")
            become(learner.id)
            tell_soon("code.taken")
            st.switch_page(home)
        st.button(words("code.cancel"), on_click=st.session_state.pop, args=[_ENTERED, None])


def _enter(visit: Visit, typed: str) -> None:
    st.session_state.pop(_ENTERED, None)
    if (code := read_code(typed)) is None:
        is_of_class = read_code(typed, CODE_LENGTH) is not None
        st.session_state[_REFUSED] = "code.of-a-class" if is_of_class else "code.misshapen"
        return
    try:
        learner = look_up("recovery", code, Codes(this_database()).find)
    except RefusedError as error:
        st.session_state[_REFUSED] = error.why.key
        return
    if learner is None:
        st.session_state[_REFUSED] = "code.unknown"
    elif learner.id == visit.progress.learner:
        st.session_state[_REFUSED] = "code.in-use"
    else:
        st.session_state[_ENTERED] = code

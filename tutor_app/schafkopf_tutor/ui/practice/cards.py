"""Entering cards: a field for each hand, and the deck to tap. Tapping writes into the fields."""

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.deck import after_answer, deck_scene
from schafkopf_tutor.games.practice.entry import Entry, place_name
from schafkopf_tutor.games.practice.form import Form
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.safety import as_text

_PLACE = "entering-place"


def ask_cards(words: Wording, form: Form, rules: Rules) -> Form:
    places = Entry(rules, {}).places
    for place in places:
        st.session_state.setdefault(_key(place), form.typed.get(place, ""))
    if st.session_state.get(_PLACE) not in places:
        st.session_state[_PLACE] = places[0]
    st.caption(words("practice.entry-note"))
    entry = _typed(rules, words)
    deck, fields = st.columns([1.5, 1], gap="medium")
    with deck:
        show_scene(
            deck_scene(entry, st.session_state[_PLACE], words),
            key="deck",
            words=words,
            on_answer=lambda answer: _tap(answer, rules, words),
            double_click_guard=False,
        )
    with fields:
        for place in entry.places:
            st.text_input(words.label(place_name(place)), key=_key(place))
            for mistake in entry.mistakes(place):
                st.warning(as_text(words.say(mistake)))
    return form.changed(typed={**form.typed, **entry.typed})


def _typed(rules: Rules, words: Wording) -> Entry:
    places = Entry(rules, {}).places
    return Entry(rules, {place: st.session_state[_key(place)] for place in places}, words.pattern)


def _tap(answer: Answer, rules: Rules, words: Wording) -> None:
    entry, place = after_answer(_typed(rules, words), st.session_state[_PLACE], answer)
    st.session_state[_PLACE] = place
    st.session_state.update({_key(at): text for at, text in entry.typed.items()})


def _key(place: str) -> str:
    return f"typed-{place}"

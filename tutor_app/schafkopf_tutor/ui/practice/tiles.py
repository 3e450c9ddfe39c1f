"""The situations, each a tile that deals with one click."""

from collections.abc import Sequence

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.situations import Situation, situations_at
from schafkopf_tutor.shared.html import picture, tag
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.visit import Visit

_SHOWN_AT_FIRST = 6


def ask_situation(visit: Visit, rules: Rules) -> str | None:
    """The id of the situation that was just clicked."""
    words, situations = visit.words_at(rules), list(situations_at(rules).values())
    clicked = _tiles(words, situations[:_SHOWN_AT_FIRST], "first")
    if more := situations[_SHOWN_AT_FIRST:]:
        with st.expander(words("practice.more"), icon=":material/apps:"):
            clicked += _tiles(words, more, "more")
    return next(iter(clicked), None)


def _tiles(words: Wording, situations: Sequence[Situation], name: str) -> list[str]:
    with st.container(key=f"situations-{name}"):
        return [situation.id for situation in situations if _tile(words, situation)]


def _tile(words: Wording, situation: Situation) -> bool:
    with st.container(key=f"tile-{situation.id}"):
        cards = (picture(words, card) for card in situation.cards)
        show_html(tag("div", *cards, css="emblem", **{"aria-hidden": "true"}))
        title = words(f"situation.{situation.id}")
        is_clicked = st.button(title, type="tertiary", key=f"situation-{situation.id}", wrap=True)
        st.caption(words(f"situation.{situation.id}-means"))
    return is_clicked

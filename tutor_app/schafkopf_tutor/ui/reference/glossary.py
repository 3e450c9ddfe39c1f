"""The glossary: all of it, what a search finds, or the one term that a link names."""

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.reference.entries import by_topic, entries, with_related
from schafkopf_tutor.learning.reference.glossary import terms
from schafkopf_tutor.learning.reference.links import GAMES
from schafkopf_tutor.learning.reference.search import MAX_QUERY, search
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.reference.article import SEARCH, show_article
from schafkopf_tutor.ui.reference.choices import choose_by_link, game_labels
from schafkopf_tutor.ui.visit import Visit

_BOTH = "both"


def show_glossary(visit: Visit) -> None:
    words, own_decks = visit.words, visit.settings.deck is None
    query = st.text_input(
        words("lookup.search"),
        key=SEARCH,
        type="search",
        live=True,
        max_chars=MAX_QUERY,
        placeholder=words("lookup.search-hint"),
        label_visibility="collapsed",
    ).strip()
    asked = "" if query else st.query_params.get("term", "").strip().lower()
    if found := search(query, words):
        show_article([entries(words, found, own_decks)])
    elif asked in terms():
        show_article(with_related(words, terms()[asked], own_decks))
        st.page_link(page("lookup"), label=words("lookup.all-terms"), icon=":material/arrow_back:")
    else:
        if query or asked:
            st.info(words("lookup.nothing-found" if query else "lookup.unknown-term"))
        _browse(visit, own_decks)


def _browse(visit: Visit, own_decks: bool) -> None:
    words, family = visit.words, None
    game = choose_by_link("game", {_BOTH: words("lookup.both-games"), **game_labels(words)})
    if game in GAMES:
        rules = load_rules(game)
        words, family = visit.words_at(rules), rules.family
    shown = (term for term in terms().values() if term.belongs_to(family))
    show_article(by_topic(words, shown, own_decks))

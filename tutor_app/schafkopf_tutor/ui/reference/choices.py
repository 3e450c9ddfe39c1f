"""Choices that are links, so that each can be bookmarked and the back button undoes it."""

from collections.abc import Mapping

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.reference.links import GAMES, Part
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit


def choose_by_link(name: str, labels: Mapping[str, str], usual: str = "", **kept: str) -> str:
    """The value that the address gives for `name`, or else `usual`, or the first of `labels`."""
    asked = st.query_params.get(name, "").strip().lower()
    chosen = next(it for it in (asked, usual, *labels) if it in labels)
    with st.container(key=f"choose-{name}", horizontal=True, gap=None):
        for value, label in labels.items():
            box = st.container(
                key=f"{name}-{value}{'-chosen' if value == chosen else ''}", width="content"
            )
            box.page_link(page("lookup"), label=label, icon="", query_params={**kept, name: value})
    return chosen


def choose_game(visit: Visit, labels: Mapping[str, str], part: Part) -> Rules:
    """At first the learner's own table, or the nearest to it among the presets of `labels`."""
    own = last_choice(visit.progress).rules
    alike = (it for it in labels if load_rules(it).family == own.family)
    usual = own.preset if own.preset in labels else next(alike, "")
    return load_rules(choose_by_link("game", labels, usual, part=part))


def game_labels(words: Wording) -> dict[str, str]:
    return {game: words(f"lookup.family-{load_rules(game).family}") for game in GAMES}

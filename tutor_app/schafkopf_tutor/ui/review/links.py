"""The ways into a review."""

import re

import streamlit as st

from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.analysis.stored import store_brought
from schafkopf_tutor.games.imports.source import Source
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit

_GAME, MOVE, PUZZLES = "game", "move", "puzzles"
"""The query parameters."""


def open_review(
    visit: Visit, deal: Deal, seat: int, is_from_memory: bool = False, source: Source | None = None
) -> None:
    """Store a deal from elsewhere as one of the learner's games, and go to its review.

    It may be unfinished, and the other hands unknown. Raises `RuleError` if the hand of `seat` is
    unknown. Not for callbacks, which cannot change the page.
    """
    key = store_brought(visit.games, deal, seat, visit.now(), is_from_memory, source)
    st.switch_page(page("review"), query_params=address_of(key))


def address_of(key: DealKey, move: int | None = None) -> dict[str, str]:
    """With `move`, the review opens where so many moves have been made."""
    place = {} if move is None else {MOVE: str(move + 1)}
    return {_GAME: f"{key.sitting}-{key.number}", **place}


def wanted_deal() -> DealKey | None:
    found = re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", st.query_params.get(_GAME, ""))
    return DealKey(int(found[1]), int(found[2])) if found else None

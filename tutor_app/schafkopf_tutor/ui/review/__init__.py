"""The review page: one deal, decision by decision; or the personal puzzles."""

import streamlit as st

from schafkopf.records.replay import explain
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.review.deal import show_deal
from schafkopf_tutor.ui.review.links import PUZZLES, open_review, wanted_deal
from schafkopf_tutor.ui.review.puzzles import show_puzzles
from schafkopf_tutor.ui.review.withheld import asked_in_exam
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

__all__ = ["open_review", "show"]


def show(visit: Visit) -> None:
    use_styles("review/review.css")
    if PUZZLES in st.query_params:
        show_puzzles(visit)
        return
    try:
        _show_wanted(visit)
    except RuleError as error:
        # Such as a brought deal whose unknown cards cannot lie in any legal way.
        st.error(as_text(visit.words("replay.impossible", why=explain(error))))


def _show_wanted(visit: Visit) -> None:
    words, key = visit.words, wanted_deal()
    stored = key and load_stored(visit.games, key)
    is_withheld = stored and key in asked_in_exam(visit)
    if stored and stored.can_be_reviewed and not is_withheld:
        show_deal(visit, stored)
        return
    st.title(words("shell.review"))
    if is_withheld:
        st.info(words("replay.withheld"))
        st.page_link(page("exam"), label=words("replay.back-to-exam"))
    else:
        st.info(words("replay.unfinished" if stored else "replay.no-such-deal"))
        st.page_link(page("progress"), label=words("replay.to-games"), icon=":material/list:")

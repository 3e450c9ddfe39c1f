"""The analysis board: a position from its address, or the form that enters one."""

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.records.replay import explain
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.ui.board.address import waits_for_search, wanted_board
from schafkopf_tutor.ui.board.analysis import show_analysis
from schafkopf_tutor.ui.board.start import show_start
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.position_tools import BACK, show_way_back
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    words = visit.words
    use_styles("board/board.css")
    try:
        if not is_ready() and waits_for_search():
            st.title(words("board.title"))
            await_coach(words, words("board.warming-to-deal"))
            return
        board = wanted_board()
    except RuleError as error:
        st.error(as_text(words.say(explain(error))), icon=":material/link_off:")
        show_way_back(words, st.query_params.get(BACK, ""))
        board = None
    if board:
        show_analysis(visit)
    else:
        show_start(visit)

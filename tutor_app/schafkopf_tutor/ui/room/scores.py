"""A duplicate's standings, and one of its deals as every party played it."""

import streamlit as st

from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.learning.room.comparison import Comparison, seat_of
from schafkopf_tutor.learning.room.scores import (
    deal_table,
    hands_scene,
    party_name,
    standings_table,
)
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import board_query
from schafkopf_tutor.ui.room.address import View, query
from schafkopf_tutor.ui.visit import Visit


def show_scores(visit: Visit, group: Class, comparison: Comparison, numbers: range) -> None:
    """Nothing of any other deal than these is sent, not even as part of a total."""
    if not numbers:
        return
    words = visit.words_at(comparison.programme.rules)
    own = comparison.saved.chair_of(visit.progress.learner)
    if standings := comparison.standings(numbers):
        st.markdown(f"#### {words('duplicate.standings')}")
        show_html(tag("div", standings_table(standings, words, own), css="scores"))
        st.caption(words("duplicate.share-means"))
    st.markdown(f"#### {words('duplicate.deal-by-deal')}")
    number = st.segmented_control(
        words("duplicate.deal-by-deal"),
        numbers,
        format_func=lambda it: words("duplicate.deal", number=it + 1),
        default=0,
        required=True,
        key=f"compared-deal-{comparison.saved.id}",
        label_visibility="collapsed",
    )
    scores, cards = st.columns([1.5, 1], gap="medium")
    with cards:
        show_scene(hands_scene(comparison.programme, number, words), key="dealt-hands", words=words)
    with scores:
        show_html(tag("div", deal_table(comparison, number, words, own), css="scores"))
        _offer_ways(visit, group, comparison, number)


def _offer_ways(visit: Visit, group: Class, comparison: Comparison, number: int) -> None:
    words, lines = visit.words, {it.party: it for it in comparison.lines(number)}
    own = comparison.saved.chair_of(visit.progress.learner)
    row = st.container(horizontal=True, vertical_alignment="bottom")
    label = words("duplicate.whose-play")
    first = list(lines).index(own.party) if own and own.party in lines else 0
    party = row.selectbox(label, lines, first, lambda it: party_name(words, it), width=180)
    deal = lines[party].result.deal
    seat = seat_of(own.player if own else 0, number, deal.rules.seats)
    steps = board_query(Moment(Deal.start(deal.setup), seat), whole=deal)
    label = words("duplicate.step-through")
    row.page_link(page("board"), label=label, icon=":material/account_tree:", query_params=steps)
    if group.is_teacher and number in comparison.open_to_all:
        address = query(group.id, View.PROJECTOR, duplicate=comparison.saved.id, deal=number + 1)
        label = words("duplicate.project")
        row.page_link(page("room"), label=label, icon=":material/cast:", query_params=address)

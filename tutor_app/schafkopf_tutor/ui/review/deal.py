"""The review of one deal: its summary, its chart, and the table to step through."""

from dataclasses import replace
from random import SystemRandom
from urllib.parse import urlencode

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.coach.review import Review
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.analysis.retry import retry
from schafkopf_tutor.games.analysis.stored import StoredDeal
from schafkopf_tutor.games.analysis.walk import Onward, Walk
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.learning.mistakes.summary import keep
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.search_pool import POOL
from schafkopf_tutor.ui.address import place_in_address
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.links import follow_lesson_tool
from schafkopf_tutor.ui.navigation import leave_if_due, leave_soon, page
from schafkopf_tutor.ui.position_tools import board_query, show_position_tools
from schafkopf_tutor.ui.review.chart import show_chart
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.review.lessons import with_lesson
from schafkopf_tutor.ui.review.links import MOVE, address_of
from schafkopf_tutor.ui.review.removal import offer_removal
from schafkopf_tutor.ui.review.source import show_source
from schafkopf_tutor.ui.review.summary import show_moments, show_split
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import reveal
from schafkopf_tutor.ui.share_links import show_sharing
from schafkopf_tutor.ui.visit import Visit

_WALK, _JUMPED = "review/walk", "review/jumped"
_HOME = {"match": "play", "practice": "practice", "exam": "exam", "brought": "bring"}


def show_deal(visit: Visit, stored: StoredDeal) -> None:
    words = visit.words_at(stored.deal.rules, stored.seat)
    if source := stored.source:
        words = source.naming(words)
    words = replace(words, names=stored.names or words.names)
    walk: Walk | None = st.session_state.get(_WALK)
    if walk is None or walk.stored != stored:
        walk = st.session_state[_WALK] = Walk(stored)
        walk.resume(visit.progress)
    if MOVE in st.query_params:
        walk.open_at(place_in_address(MOVE))
        st.session_state[_JUMPED] = True
    with st.container(key="review-heading", horizontal=True, vertical_alignment="center"):
        st.title(words("shell.review"), width="content")
        if home := _HOME.get(stored.agreement.mode):
            label = words(f"replay.back-to-{home}")
            st.page_link(page(home), label=label, icon=":material/arrow_back:")
        if code := stored.data.get("party"):
            label, query = words("replay.back-to-friends"), {"table": str(code)}
            st.page_link(
                page("friends"), label=label, icon=":material/arrow_back:", query_params=query
            )
        st.page_link(page("progress"), label=words("replay.to-games"), icon=":material/list:")
    if source:
        show_source(source, stored.seat, words)
    with st.container(key="review-waiting"):
        if walk.review is None and is_ready():
            _grade(visit, walk, words)
        elif walk.review is None:
            await_coach(words, words("replay.warming"))
    _walking(visit, walk, words)
    with st.expander(words("replay.how-title"), icon=":material/help:"):
        st.markdown(words("replay.how"))
    with st.expander(words("replay.share"), icon=":material/share:"):
        show_sharing(visit, stored.deal, stored.seat)
    offer_removal(visit, stored)


def _grade(visit: Visit, walk: Walk, words: Wording) -> None:
    text = words("replay.working")
    bar = st.progress(0.0, text)
    with POOL.place():
        review = walk.stored.review(lambda done: bar.progress(done, text))
    keep(visit.games, walk.stored, review)
    walk.grade(review)
    bar.empty()


@st.fragment
@guarded
def _walking(visit: Visit, walk: Walk, words: Wording) -> None:
    leave_if_due()
    with st.container(key="review-summary"):
        if walk.review:
            _summary(visit, walk, walk.review, words)
    with st.container(key="review-table"):
        can_open = any(walk.stored.deal.setup.hands[it] for it in _others(walk))
        above = st.container(horizontal=True, vertical_alignment="center", key="review-above")
        is_open = can_open and above.toggle(words("replay.open-cards"), key="review-open")
        if walk.review and walk.stored.deal.played:
            above.caption(words("replay.live"), width="content")
        scene = walk.scene(words, is_open)
        show_scene(
            scene if walk.is_refused else with_lesson(scene, walk.decision, words),
            key="review",
            words=words,
            on_answer=lambda answer: _answer(visit, walk, answer, words),
            double_click_guard=False,
        )
        whole = walk.stored.deal
        show_position_tools(words, _position(walk), key="review", whole=whole, names=words.names)
    if walk.can_retry and not walk.stored.deal.setup.is_complete:
        st.caption(words("replay.retry-unknown"))
    if st.session_state.pop(_JUMPED, False):
        reveal("review-table")


def _position(walk: Walk) -> Moment:
    return Moment(walk.shown, walk.stored.seat)


def _others(walk: Walk) -> list[int]:
    return [seat for seat in range(walk.stored.deal.rules.seats) if seat != walk.stored.seat]


def _summary(visit: Visit, walk: Walk, review: Review, words: Wording) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        show_split(review, words)
    with right:
        show_moments(review, words, lambda number: _jump(visit, walk, walk.step_of(number)))
    show_chart(walk, review, words, lambda step: _jump(visit, walk, step))


def _jump(visit: Visit, walk: Walk, step: int) -> None:
    walk.jump(step)
    _save_place(visit, walk)
    st.session_state[_JUMPED] = True


def _save_place(visit: Visit, walk: Walk) -> None:
    """From now on a reload opens here, and not at the move that the address named."""
    walk.save_place(visit.progress)
    if MOVE in st.query_params:
        del st.query_params[MOVE]


def _answer(visit: Visit, walk: Walk, answer: Answer, words: Wording) -> None:
    if follow_lesson_tool(answer):
        return
    if answer.cards:
        walk.tap(answer.cards[0])
    walk.go(answer.command)
    _save_place(visit, walk)
    if answer.command is Onward.BOARD:
        leave_soon("board", board_query(_position(walk), walk.stored.deal, walk.tried, words.names))
    if answer.command is Button.RETRY:
        back = f"review?{urlencode(address_of(walk.stored.key, walk.number))}"
        position = walk.position(SystemRandom())
        retry(visit.games, visit.progress, position, walk.stored.seat, visit.now(), back)
        leave_soon("practice")

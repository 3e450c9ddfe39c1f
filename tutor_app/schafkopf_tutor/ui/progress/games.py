"""The learner's games, each a link to its review, and the ways to puzzles and further games."""

import streamlit as st

from schafkopf.coach import has_failed, is_ready
from schafkopf_tutor.games.analysis.phrases import amount, day_name, game_name
from schafkopf_tutor.learning.mistakes.backlog import BACKLOG
from schafkopf_tutor.learning.mistakes.puzzles import agenda
from schafkopf_tutor.learning.mistakes.summary import sum_up_running
from schafkopf_tutor.learning.statistics.totals import level_of
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.reviews import DealKey, Summary
from schafkopf_tutor.ui.address import place_in_address
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.progress.panels import panel
from schafkopf_tutor.ui.review.delay import show_failed_coach
from schafkopf_tutor.ui.review.links import address_of
from schafkopf_tutor.ui.review.puzzles import offer_puzzles
from schafkopf_tutor.ui.review.withheld import asked_in_exam
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.tiles import tile
from schafkopf_tutor.ui.visit import Visit

_PAGE, _AT_ONCE = "games", 6
"""The page of the list is in the address, from 1, so that a reload stays on it."""


def catch_up(visit: Visit) -> None:
    sum_up_running(visit.games)
    if not visit.games.reviews.count_waiting():
        return
    if has_failed():
        show_failed_coach(visit.words)
    else:
        _catching_up(visit)


@st.fragment(run_every=2)
@guarded
def _catching_up(visit: Visit) -> None:
    count = visit.games.reviews.count_waiting()
    if not count or has_failed():
        st.rerun()
    BACKLOG.catch_up(visit.games)
    key = "progress.reviewing" if is_ready() else "progress.warming"
    st.info(visit.words(key, count=count), icon=":material/hourglass_top:")


@st.fragment
@guarded
def show_games(visit: Visit, count: int) -> None:
    words = visit.words
    if not count:
        st.write(words("progress.no-games"))
        st.page_link(page("play"), label=words("progress.to-play"), icon=":material/playing_cards:")
        return
    last = (count - 1) // _AT_ONCE
    number = min(place_in_address(_PAGE), last)
    with st.container(key="games-heading", horizontal=True, vertical_alignment="center"):
        st.write(words("progress.games", count=count))
        turns = {"newer": number - 1, "older": number + 1} if last else {}
        for name, target in turns.items():
            label, is_off = words(f"progress.{name}"), not 0 <= target <= last
            st.button(label, key=f"games-{name}", disabled=is_off, on_click=_turn, args=[target])
    withheld = asked_in_exam(visit)
    with st.container(key="grid-games"):
        for key, summary in visit.games.reviews.newest(_AT_ONCE, number * _AT_ONCE).items():
            _game(visit, key, summary, key in withheld)


def show_ways(visit: Visit) -> None:
    words, (left, right) = visit.words, st.columns(2)
    with panel(left, "puzzles", words("mistakes.title")):
        offer_puzzles(visit, agenda(visit.games.reviews, visit.progress, visit.now()))
    with panel(right, "bring", words("progress.bring-title")):
        st.write(words("progress.bring"))
        st.page_link(page("bring"))


def _turn(number: int) -> None:
    st.query_params[_PAGE] = str(number + 1)


def _game(visit: Visit, key: DealKey, summary: Summary, is_withheld: bool) -> None:
    words, payout = visit.words, None if is_withheld else summary.payout
    title = words("cli.passed-out" if payout is not None else "cli.no-game-yet")
    if level := level_of(summary.contract):
        title = game_name(level, summary.role, words)
    look = "even" if not payout else "up" if payout > 0 else "down"
    badge = tag("div", "?" if payout is None else amount(payout, words, True), css=f"paid {look}")
    name = "mistakes" if summary.mistakes else "no-mistake" if summary.decisions else "no-decision"
    text = words("replay.withheld" if is_withheld else f"progress.{name}", count=summary.mistakes)
    notes = [day_name(summary.at.astimezone(visit.zone).date(), words)]
    if summary.manner != "unaided":
        notes.append(words(f"progress.{summary.manner}"))
    with st.container(key=f"tile-game-{key.sitting}-{key.number}"):
        show_html(tile(badge, title, text, " · ".join(notes)))
        st.page_link(page("review"), label=title, query_params=address_of(key))

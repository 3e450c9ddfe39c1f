"""A party's running game, for one of its members."""

from contextlib import suppress
from random import SystemRandom
from urllib.parse import parse_qsl

import streamlit as st

from schafkopf_tutor.games.party.commands import Signal
from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.games.party.viewer import PartyViewer
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.learning.mistakes.backlog import BACKLOG
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.friends.members import offer_looks, show_code, show_members
from schafkopf_tutor.ui.friends.requests import asking, offer_closing, parties_of
from schafkopf_tutor.ui.learn.links import follow_lesson_tool
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import leave_soon, page
from schafkopf_tutor.ui.play.lessons import note_slip, with_link
from schafkopf_tutor.ui.play.panels import show_panels
from schafkopf_tutor.ui.position_tools import show_game_tools
from schafkopf_tutor.ui.preferences import choose_aids
from schafkopf_tutor.ui.refusals import show_refusal
from schafkopf_tutor.ui.review.links import address_of
from schafkopf_tutor.ui.visit import Visit

_VIEWER = "party/viewer"


def viewer_of(visit: Visit, party: Party) -> PartyViewer:
    """With whatever this tab has opened in the party."""
    viewer: PartyViewer | None = st.session_state.get(_VIEWER)
    if viewer is None or viewer.party.code != party.code:
        viewer = PartyViewer(parties_of(visit), party, visit.progress.learner)
        st.session_state[_VIEWER] = viewer
    return viewer


def show_game(visit: Visit, viewer: PartyViewer) -> None:
    if visit.settings.always_hint and viewer.has_shown_all:
        viewer.keep_hint_open()
    party, sitting, member = viewer.party, viewer.sitting, viewer.member
    words = viewer.named(visit.words_at(sitting.agreement.rules))
    *lead_in, scene = viewer.take_scenes(words, visit.settings.pace)
    seconds = viewer.seconds_to_look_again
    if visit.settings.always_hint and viewer.lacks_hint:
        # The others' moves are shown first, since the hint takes a search.
        seconds = viewer.seconds_to_show_all
    follow(party.topic, party.topic_of(viewer.learner), seconds=seconds)
    show_scene(
        scene if viewer.is_walking else with_link(scene, viewer, words),
        key="board-party",
        words=words,
        on_answer=lambda answer: _answer(visit, viewer, answer),
        lead_in=lead_in,
        double_click_guard=not viewer.is_walking,
        stamp=viewer.stamp,
    )
    if member.player is None:
        offer_looks(visit, party)
    if party.terms.is_duplicate and sitting.has_next_deal:
        address, query = _results_address(party)
        label, icon = words("party.results-so-far"), ":material/leaderboard:"
        st.page_link(page(address), label=label, icon=icon, query_params=query)
    show_panels(visit, sitting, words)
    show_game_tools(words, sitting.deal, sitting.seat, key="party", on_help=None)
    if member.player is not None:
        choose_aids(visit, sitting.aids.hints, sitting.aids.guard)
    _show_company(visit, viewer)
    if party.round_ends:
        left = party.round_ends - visit.now()
        style = f"--share: {left / party.wait.round_time:.2f}; --time: {left.total_seconds():.1f}s"
        show_html(tag("div", css="countdown", style=style))
    # Reviews of every deal at once would slow the cards of other parties.
    if member.sitting is not None and sitting.is_finished:
        BACKLOG.catch_up(visit.games)


def _show_company(visit: Visit, viewer: PartyViewer) -> None:
    words, party, member = visit.words, viewer.party, viewer.member
    label, icon = words("party.company"), ":material/groups:"
    panel = st.expander(label, icon=icon, key="company", on_change="rerun", width=760)
    if not panel.open:
        return
    with panel:
        show_refusal(words)
        show_members(visit, party)
        if member.player is not None and not member.is_away:
            rest = asking(visit, party, lambda it: it.with_member(viewer.learner, is_away=True))
            st.button(words("party.rest"), icon=":material/pause:", key="rest", on_click=rest)
        if not party.terms.is_duplicate:
            show_code(visit, party)
        offer_closing(visit, party)


def _results_address(party: Party) -> tuple[str, dict[str, str]]:
    address, _, query = party.terms.back.partition("?")
    return address, dict(parse_qsl(query))


def _answer(visit: Visit, viewer: PartyViewer, answer: Answer) -> None:
    if follow_lesson_tool(answer):
        return
    if answer.command is Button.REVIEW and viewer.member.sitting is not None:
        leave_soon("review", address_of(DealKey(viewer.member.sitting, 0)))
    elif answer.command is Signal.RESULTS:
        leave_soon(*_results_address(viewer.party))
    else:
        # If the party is closed or he has been removed, the page says so when it is drawn.
        with suppress(RefusedError):
            viewer.answer(answer, SystemRandom(), visit.settings.guard)
            note_slip(visit, viewer)

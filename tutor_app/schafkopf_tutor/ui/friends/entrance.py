"""A party before its first deal, and for whoever has not joined it yet."""

from functools import partial

import streamlit as st

from schafkopf_tutor.games.party import seats, turns
from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.ui.friends.members import show_code, show_members
from schafkopf_tutor.ui.friends.requests import asking, offer_closing, parties_of
from schafkopf_tutor.ui.friends.start import ask_name
from schafkopf_tutor.ui.play.rules import show_rules
from schafkopf_tutor.ui.refusals import show_refusal
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_entrance(visit: Visit, party: Party) -> None:
    agreement, learner = party.terms.agreement, visit.progress.learner
    words = visit.words_at(agreement.rules)
    with st.container(key="reading"):
        st.title(as_text(table_title(words, agreement.table_name, agreement.rules)), anchor=False)
        if party.terms.is_duplicate:
            st.info(words("party.closed-round"))
            return
        if not party.admits(learner):
            st.info(words("party.locked"), icon=":material/lock:")
            return
        allowed = [
            words(f"party.with-{aid}") for aid, on in party.terms.aids._asdict().items() if on
        ]
        st.caption(words("party.with", aids=tuple(allowed)) if allowed else words("party.without"))
        with st.container(key="party-refusal"):
            show_refusal(words)
        left, right = st.columns((3, 2), gap="medium")
        with left:
            if learner not in party.members:
                _offer_seat(visit, party)
            show_members(visit, party)
            if party.game is None:
                _offer_start(visit, party)
        if learner in (party.host, *party.members):
            with right:
                show_code(visit, party)
        rules = st.expander(words("play.rules"), key="party-rules", on_change="rerun")
        if rules.open:
            with rules:
                show_rules(words, agreement)
        offer_closing(visit, party)


def _offer_seat(visit: Visit, party: Party) -> None:
    words, learner = visit.words, visit.progress.learner

    def join(wants_seat: bool, party: Party) -> Party:
        return seats.join(party, learner, st.session_state["party-name"], wants_seat)

    with st.form("join-party"):
        ask_name(visit)
        if not party.free_players:
            st.caption(words("party.full", seats=party.seats))
        elif party.game:
            st.caption(words("party.running"))
        with st.container(horizontal=True):
            if party.free_players:
                sit = asking(visit, party, partial(join, True))
                st.form_submit_button(words("party.sit"), type="primary", key="sit", on_click=sit)
            watch = asking(visit, party, partial(join, False))
            st.form_submit_button(words("party.watch"), key="watch", on_click=watch)


def _offer_start(visit: Visit, party: Party) -> None:
    words, learner = visit.words, visit.progress.learner
    if learner == party.host:
        start = asking(visit, party, partial(turns.start, rng=parties_of(visit).rng))
        label, is_empty = words("play.start"), not party.present
        st.button(label, type="primary", key="start-party", on_click=start, disabled=is_empty)
        if bots := len(party.free_players):
            st.caption(words("party.bots-fill", count=bots))
    elif learner in party.members:
        st.info(words("party.host-deals"), icon=":material/hourglass_top:")

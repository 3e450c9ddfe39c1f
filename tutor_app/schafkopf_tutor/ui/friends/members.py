"""Who is in a party, what each of them can do about it, and how others get in."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from schafkopf_tutor.games.party import seats
from schafkopf_tutor.games.party.parties import Change
from schafkopf_tutor.games.party.party import Member, Party
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.ui.friends.requests import address_of, asking
from schafkopf_tutor.ui.invitation import show_invitation
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_code(visit: Visit, party: Party) -> None:
    words = visit.words
    with st.container(key="party-invitation", gap="xsmall"):
        if party.is_open:
            st.markdown(words("party.invite"))
            show_invitation(visit, address_of(party))
            st.caption(words("party.code", code=spelled(party.code)))
        else:
            st.caption(words("party.is-locked"))
        if visit.progress.learner == party.host:
            deed, icon = ("lock", "lock") if party.is_open else ("unlock", "lock_open")
            turn = asking(visit, party, partial(seats.set_open, is_open=not party.is_open))
            st.button(words(f"party.{deed}"), icon=f":material/{icon}:", key=deed, on_click=turn)


def show_members(visit: Visit, party: Party) -> None:
    """The seats clockwise, and then the watchers."""
    listed = sorted(party.members.items(), key=lambda it: it[1].name)
    seated = {_seat_of(member): learner for learner, member in listed}
    with st.container(key="members", gap="xxsmall"):
        for player in range(party.seats):
            if player in seated:
                _show_member(visit, party, seated[player])
            else:
                _show_free_seat(visit, party, player)
        for learner, member in listed:
            if _seat_of(member) is None:
                _show_member(visit, party, learner)


def offer_looks(visit: Visit, party: Party) -> None:
    """To a watcher, beneath the felt."""
    words, learner = visit.words, visit.progress.learner
    member, names = party.members[learner], party.names
    with st.container(key="looks", horizontal=True, vertical_alignment="center", gap="xsmall"):
        if member.asks is not None and member.asks in party.present:
            st.text(words("party.look-waits", name=names[member.asks]))
        elif member.watches is not None and party.holder(member.watches):
            st.text(words("party.looking", name=names[member.watches]))
        else:
            st.text(words("party.public-only"))
        for player in seats.may_ask(party, learner):
            ask = asking(visit, party, partial(seats.ask_to_watch, learner=learner, player=player))
            label = as_text(words("party.look-at", name=names[player]))
            st.button(label, key=f"look-{player}", icon=":material/visibility:", on_click=ask)


def _seat_of(member: Member) -> int | None:
    return member.next_player if member.player is None else member.player


def _show_member(visit: Visit, party: Party, learner: int) -> None:
    me, member = visit.progress.learner, party.members[learner]
    own = party.members.get(me)
    with _row(member.name, _remark(visit, party, learner), is_free=False):
        offer = partial(_offer, visit, party, member.name)
        if own and own.player is not None and own.player == member.watches:
            offer("hide", partial(_hide, learner, own.player))
        if party.terms.is_duplicate:
            return
        if learner == me and party.game is None and member.player is not None:
            offer("stand-up", partial(seats.stand_up, learner=me))
        if me not in (learner, party.host):
            return
        deed, leave = "leave" if learner == me else "remove", partial(seats.leave, learner=learner)
        if party.game is None or member.player is None:
            offer(deed, leave)
            return
        # A slip of the finger would cost him the rest of the deal.
        key = f"ask-{deed}-{member.player}"
        with st.popover(visit.words(f"party.{deed}"), type="tertiary", key=key):
            lines = ("line", "while-open") if party.is_open else ("line",)
            said = (visit.words(f"party.{deed}-{it}", name=member.name) for it in lines)
            st.markdown(as_text(" ".join(said)))
            label = visit.words(f"party.{deed}-yes")
            st.button(label, key=f"{key}-yes", on_click=asking(visit, party, leave))


def _hide(watcher: int, player: int, party: Party) -> Party:
    return seats.answer_watcher(party, player, watcher, is_allowed=False)


def _remark(visit: Visit, party: Party, learner: int) -> str:
    words, member = visit.words, party.members[learner]
    remarks = [words("party.is-you")] if learner == visit.progress.learner else []
    if learner == party.host:
        remarks.append(words("party.is-host"))
    if member.is_away:
        remarks.append(words("party.stand-in"))
    if member.next_player is not None:
        remarks.append(words("party.is-next"))
    elif member.watches is not None and party.holder(member.watches):
        remarks.append(words("party.is-looking", name=party.names[member.watches]))
    elif member.player is None:
        remarks.append(words("party.is-watching"))
    return " · ".join(remarks)


def _show_free_seat(visit: Visit, party: Party, player: int) -> None:
    me, words = visit.progress.learner, visit.words
    own = party.members.get(me)
    name = party.names[player] if party.game else words("party.free")
    with _row(name, words("party.bot") if party.game else "", is_free=True):
        if own and (party.game is None or own.player is None):
            _offer(
                visit, party, str(player), "sit-here", partial(seats.sit, learner=me, player=player)
            )


def _row(name: str, remark: str, is_free: bool) -> DeltaGenerator:
    row = st.container(border=True, horizontal=True, vertical_alignment="center", gap="small")
    with row:
        show_html(
            tag("p", tag("bdi", name), " ", tag("small", remark), css="free" if is_free else "")
        )
    return row


def _offer(visit: Visit, party: Party, whom: str, deed: str, change: Change) -> None:
    label, key = visit.words(f"party.{deed}"), f"{deed}-{whom.encode().hex()}"
    st.button(label, type="tertiary", key=key, on_click=asking(visit, party, change))

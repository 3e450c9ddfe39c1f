"""The page for playing with friends: opening a party, and all that its members see."""

import streamlit as st

from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.games.party.terms import CODE_LENGTH
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import read_code
from schafkopf_tutor.store.duplicates import class_of_party
from schafkopf_tutor.ui.friends.entrance import show_entrance
from schafkopf_tutor.ui.friends.game import show_game, viewer_of
from schafkopf_tutor.ui.friends.requests import PARAMETER, parties_of
from schafkopf_tutor.ui.friends.start import show_start
from schafkopf_tutor.ui.guesses import look_up
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import leave_if_due, page
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_if_due
from schafkopf_tutor.ui.visit import Visit, current_visit

_HAS_ARRIVED, _SHOWN = "party/has-arrived", "party/shown"


def show(visit: Visit) -> None:
    use_styles("tiles.css", "banner.css", "play/play.css", "friends/friends.css")
    if PARAMETER not in st.query_params:
        show_start(visit)
    else:
        try:
            party = _wanted(visit, st.query_params[PARAMETER])
        except RefusedError as error:
            st.warning(as_text(visit.words.say(error.why)))
            show_start(visit)
        else:
            st.session_state[_HAS_ARRIVED], st.session_state[_SHOWN] = True, party.code
            _show_party(party.code)
    scroll_if_due()


def _wanted(visit: Visit, typed: str) -> Party:
    """A wrong code leaves the address, or each tap on the page would count as another guess."""
    code, learner = read_code(typed, CODE_LENGTH), visit.progress.learner
    if code is None:
        raise RefusedError("party.misshapen", length=CODE_LENGTH)
    party = parties_of(visit).find(code)
    # Somebody else's guessing must not lock a player out.
    if party and learner in (party.host, *party.members):
        return party
    # Those who sat at a table when it closed are not guessing.
    if party is None and (class_id := class_of_party(visit.progress, code)):
        st.switch_page(page("room"), query_params={"class": str(class_id)})
    if party is None and st.session_state.get(_SHOWN) == code:
        del st.query_params[PARAMETER]
        raise RefusedError("party.closed")
    found = look_up("party", code, lambda _: party)
    if found is None:
        del st.query_params[PARAMETER]
        raise RefusedError("party.unknown")
    return found


@st.fragment
@guarded
def _show_party(code: str) -> None:
    leave_if_due()
    visit = current_visit()
    party, learner = parties_of(visit).find(code), visit.progress.learner
    has_arrived = st.session_state.pop(_HAS_ARRIVED, False)
    if party is None:
        st.rerun()
    if party.game is None or learner not in party.members:
        follow(party.topic, party.topic_of(learner))
        show_entrance(visit, party)
        return
    viewer = viewer_of(visit, party)
    try:
        viewer.catch_up(party)
        if has_arrived and viewer.member.is_away:
            viewer.set_away(False)
        show_game(visit, viewer)
    except RefusedError:
        st.rerun()

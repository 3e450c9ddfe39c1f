"""What the page's buttons ask of a party."""

from collections.abc import Callable
from random import SystemRandom

import streamlit as st

from schafkopf_tutor.games.party.parties import Change, Parties, close_party
from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.ui.navigation import leave_soon
from schafkopf_tutor.ui.refusals import callback
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

PARAMETER = "table"


def parties_of(visit: Visit) -> Parties:
    return Parties(visit.progress.database, visit.now, SystemRandom())


def address_of(party: Party) -> str:
    return f"friends?{PARAMETER}={party.code}"


def asking(visit: Visit, party: Party, change: Change) -> Callable[[], None]:
    """A button's callback. `show_refusal` then says why it has changed nothing."""
    learner = visit.progress.learner

    def unless_removed(newest: Party) -> Party:
        is_removed = learner in party.members and learner not in newest.members
        return newest if is_removed else change(newest)

    return callback(parties_of(visit).change, party.code, unless_removed)


def offer_closing(visit: Visit, party: Party) -> None:
    """To the host."""

    @guarded
    def close() -> None:
        close_party(visit.progress.database, party.code)
        leave_soon("friends")

    if visit.progress.learner == party.host and not party.terms.is_duplicate:
        with st.popover(visit.words("party.close"), type="tertiary", icon=":material/close:"):
            st.markdown(visit.words("party.close-line"))
            st.button(visit.words("party.close-yes"), key="close-party", on_click=close)

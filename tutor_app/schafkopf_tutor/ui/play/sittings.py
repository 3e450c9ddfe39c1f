"""Starting a match, an exam or a practice deal, and finding the running one again."""

from random import SystemRandom

import streamlit as st

from schafkopf.coach import Strength
from schafkopf.rules.deal import Deal
from schafkopf_tutor.play.lobby import Lobby
from schafkopf_tutor.play.plan import Mode, Plan
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.sitting import Sitting, start_match
from schafkopf_tutor.tables.choice import ChosenTable
from schafkopf_tutor.ui.visit import Visit


def lobby(visit: Visit, mode: Mode) -> Lobby:
    return Lobby(visit.progress, visit.games, mode, visit.now)


def begin_match(visit: Visit, table: ChosenTable, mode: Mode, bots: Strength) -> None:
    plan = Plan.at(mode, table.rules, table.name, bots=bots)
    _begin(visit, start_match(plan, SystemRandom()))


def start_practice(
    visit: Visit,
    deal: Deal,
    *,
    seat: int,
    table_name: str,
    open_hands: bool,
    watch: bool,
    knows_hands: bool = False,
) -> None:
    """With `knows_hands`, the learner has seen cards of the others, which counts as help."""
    choices = {"seat": seat, "bots": visit.settings.bots, "open_hands": open_hands, "watch": watch}
    sitting = Sitting.start(Plan.at("practice", deal.rules, table_name, **choices), deal)
    _begin(visit, sitting.with_help("open-hands") if knows_hands else sitting)


def current_session(visit: Visit, mode: Mode) -> Session | None:
    """The sitting on the table, with whatever this tab has opened in it."""
    id = lobby(visit, mode).current()
    if id is None:
        return None
    session: Session | None = st.session_state.get(_key(visit, mode))
    if session is None or session.id != id:
        session = st.session_state[_key(visit, mode)] = Session.resume(visit.games, id, visit.now)
    return session


def refresh(visit: Visit, session: Session) -> None:
    """For a fragment, which keeps its sitting while another tab changes or deletes it."""
    if not lobby(visit, session.sitting.plan.mode).has(session.id):
        st.rerun()
    session.catch_up()


def is_current(visit: Visit, session: Session) -> bool:
    """False if another tab has made a move since this one was drawn."""
    return lobby(visit, session.sitting.plan.mode).has(session.id) and not session.catch_up()


def _begin(visit: Visit, sitting: Sitting) -> None:
    mode = sitting.plan.mode
    st.session_state[_key(visit, mode)] = lobby(visit, mode).begin(sitting)


def _key(visit: Visit, mode: Mode) -> str:
    return f"session/{visit.progress.learner}/{mode}"

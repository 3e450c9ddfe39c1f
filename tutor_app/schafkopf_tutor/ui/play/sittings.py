"""Starting a match, an exam or a practice deal, and finding the running one again."""

from random import SystemRandom

import streamlit as st

from schafkopf.coach import Strength
from schafkopf.rules.deal import Deal
from schafkopf_tutor.play.plan import Mode, Plan
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.sitting import Sitting, start_match
from schafkopf_tutor.tables.choice import ChosenTable
from schafkopf_tutor.ui.visit import Visit


def begin_match(visit: Visit, table: ChosenTable, mode: Mode, bots: Strength) -> None:
    plan = Plan.at(mode, table.rules, table.name, bots=bots)
    _begin(visit, start_match(plan, SystemRandom()))
    step_away(mode, False)


def step_away(mode: Mode, is_away: bool = True) -> None:
    """From the running sitting, to choose a new one."""
    st.session_state[f"away-from-{mode}"] = is_away


def is_seated(visit: Visit, mode: Mode) -> bool:
    return has_sitting(visit, mode) and not st.session_state.get(f"away-from-{mode}")


def start_practice(
    visit: Visit, deal: Deal, *, seat: int, table_name: str, open_hands: bool, watch: bool
) -> None:
    choices = {"seat": seat, "bots": visit.settings.bots, "open_hands": open_hands, "watch": watch}
    plan = Plan.at("practice", deal.rules, table_name, **choices)
    _begin(visit, Sitting.start(plan, deal))


def has_sitting(visit: Visit, mode: Mode) -> bool:
    return visit.games.latest(mode) is not None


def current_session(visit: Visit, mode: Mode) -> Session | None:
    """The newest sitting, read again if another tab has changed it."""
    latest = visit.games.latest(mode)
    if latest is None:
        return None
    session: Session | None = st.session_state.get(_key(mode))
    if session is None or (session.id, session.revision) != latest:
        session = st.session_state[_key(mode)] = Session.resume(visit.games, latest[0], visit.now)
    return session


def _begin(visit: Visit, sitting: Sitting) -> None:
    st.session_state[_key(sitting.plan.mode)] = Session.begin(visit.games, sitting, visit.now)


def _key(mode: Mode) -> str:
    return f"session-{mode}"

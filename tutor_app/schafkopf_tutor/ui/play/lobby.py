"""Starting a match, an exam or a practice deal, and finding the running one again."""

from random import SystemRandom

import streamlit as st

from schafkopf.coach import Strength
from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.play.agreement import Agreement, Mode
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.lobby import Lobby
from schafkopf_tutor.games.play.sitting import Sitting, start_match
from schafkopf_tutor.ui.visit import Visit


def lobby(visit: Visit, mode: Mode) -> Lobby:
    return Lobby(visit.progress, visit.games, mode, visit.now)


def begin_match(visit: Visit, table: ChosenTable, mode: Mode, bots: Strength) -> None:
    agreement = Agreement.at(mode, table.rules, table.name, bots=bots)
    _begin(visit, start_match(agreement, SystemRandom()))


def start_practice(
    visit: Visit,
    deal: Deal,
    *,
    seat: int,
    table_name: str,
    open_hands: bool,
    watch: bool,
    knows_hands: bool = False,
    bots: Strength | None = None,
) -> None:
    """With `knows_hands`, the learner has seen cards of the others, which counts as help."""
    bots = bots or visit.settings.bots
    choices = {"seat": seat, "bots": bots, "open_hands": open_hands, "watch": watch}
    sitting = Sitting.start(Agreement.at("practice", deal.rules, table_name, **choices), deal)
    _begin(visit, sitting.with_help("open-hands") if knows_hands else sitting)


def current_controller(visit: Visit, mode: Mode) -> Controller | None:
    """The sitting on the table, with whatever this tab has opened in it."""
    id = lobby(visit, mode).current()
    if id is None:
        return None
    controller: Controller | None = st.session_state.get(_key(visit, mode))
    if controller is None or controller.id != id:
        controller = st.session_state[_key(visit, mode)] = Controller.resume(
            visit.games, id, visit.now
        )
    return controller


def refresh(visit: Visit, controller: Controller) -> None:
    """For a fragment, which keeps its sitting while another tab changes or deletes it."""
    if not lobby(visit, controller.sitting.agreement.mode).has(controller.id):
        st.rerun()
    controller.catch_up()


def is_current(visit: Visit, controller: Controller) -> bool:
    """False if another tab has made a move since this one was drawn."""
    return (
        lobby(visit, controller.sitting.agreement.mode).has(controller.id)
        and not controller.catch_up()
    )


def _begin(visit: Visit, sitting: Sitting) -> None:
    mode = sitting.agreement.mode
    st.session_state[_key(visit, mode)] = lobby(visit, mode).begin(sitting)


def _key(visit: Visit, mode: Mode) -> str:
    return f"controller/{visit.progress.learner}/{mode}"

"""A deal from last night, entered card by card, with the coach at every own turn."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.imports.entered_deal import (
    EnteredDeal,
    store_entered_deal,
    stored_entered_deal,
)
from schafkopf_tutor.games.imports.scenes import gap_scene, question_scene, table_scene
from schafkopf_tutor.games.imports.taps import answered
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Answer, Scene
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.practice.details import seat_labels
from schafkopf_tutor.ui.review import open_review
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit, current_visit

_TURN_STATE, _SEAT = "entered-turn-state", "entered-seat"


@st.fragment
@guarded
def show_entering() -> None:
    visit = current_visit()
    entered = stored_entered_deal(visit.progress)
    left, right = st.columns([1.25, 1], gap="small")
    if entered.gap == "hand":
        with left:
            entered = _ask_table(visit, entered)
    words = visit.words_at(entered.rules, entered.seat)
    of, turn_state = st.session_state.get(_TURN_STATE, (None, None))
    turn_state = turn_state if of == entered.model_dump() else TurnState()

    def is_current() -> bool:
        return stored_entered_deal(visit.progress).model_dump() == entered.model_dump()

    def answer(given: Answer) -> None:
        after, shown = answered(entered, turn_state, given)
        store_entered_deal(visit.progress, after)
        st.session_state[_TURN_STATE] = after.model_dump(), shown

    def table(scene: Scene, key: str) -> None:
        # Taps come fast here. A second one on the same card is refused, or takes it back.
        guard = bool(scene.choices)
        show_scene(
            scene,
            key=key,
            words=words,
            on_answer=answer,
            double_click_guard=guard,
            is_current=is_current,
        )

    if entered.gap != "hand":
        with left:
            table(table_scene(entered, turn_state, words), "entered-table")
            if not entered.gap:
                show_position_tools(words, Moment(entered.deal, entered.seat), key="entered")
    with right:
        scene = (
            gap_scene(entered, words) if entered.gap else question_scene(entered, turn_state, words)
        )
        table(scene, "entered-question")
        if entered.dealt:
            _onward(visit, entered, words)


def _ask_table(visit: Visit, entered: EnteredDeal) -> EnteredDeal:
    words = visit.words
    st.markdown(words("recall.intro"))
    rules = choose_table(visit).rules

    @guarded
    def sit() -> None:
        store_entered_deal(visit.progress, entered.at(rules, st.session_state[_SEAT]))

    seated = entered.at(rules, entered.seat)
    st.session_state[_SEAT] = seated.seat
    st.radio(
        words("practice.seat"),
        range(rules.seats),
        format_func=seat_labels(words, rules).__getitem__,
        key=_SEAT,
        on_change=sit,
        horizontal=True,
    )
    st.caption(words("recall.names"))
    if seated.model_dump() != entered.model_dump():
        store_entered_deal(visit.progress, seated)
    return seated


def _onward(visit: Visit, entered: EnteredDeal, words: Wording) -> None:
    row = st.container(horizontal=True, horizontal_alignment="center")
    moves = () if entered.gap else entered.deal.view(entered.seat).moves
    if any(move.seat == entered.seat for move in moves):
        label, icon, is_over = words("bring.review"), ":material/search:", entered.deal.is_over
        if row.button(
            label, "review-entered", type="primary" if is_over else "secondary", icon=icon
        ):
            open_review(visit, entered.deal, entered.seat, is_from_memory=True)
    # A new key closes it.
    key = f"clearing-{entered.gap}"
    with row.popover(words("recall.clear"), type="tertiary", icon=":material/replay:", key=key):
        clear = guarded(lambda: store_entered_deal(visit.progress, entered.cleared()))
        st.button(words("recall.really-clear"), key="clear-entered", on_click=clear)

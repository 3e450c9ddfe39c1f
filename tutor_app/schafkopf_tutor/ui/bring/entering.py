"""A deal from last night, entered card by card, with the coach at every own turn."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.bringing.answering import answered
from schafkopf_tutor.bringing.recollection import (
    Recollection,
    store_recollection,
    stored_recollection,
)
from schafkopf_tutor.bringing.scenes import gap_scene, question_scene, table_scene
from schafkopf_tutor.play.extras import Extras
from schafkopf_tutor.scene import Answer, Scene
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.practice.details import seat_labels
from schafkopf_tutor.ui.review import open_review
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.table import show_table
from schafkopf_tutor.ui.visit import Visit, current_visit

_EXTRAS, _SEAT = "entered-extras", "entered-seat"


@st.fragment
@guarded
def show_entering() -> None:
    visit = current_visit()
    entered = stored_recollection(visit.progress)
    left, right = st.columns([1.25, 1], gap="small")
    if entered.gap == "hand":
        with left:
            entered = _ask_table(visit, entered)
    words = visit.words_at(entered.rules, entered.seat)
    of, extras = st.session_state.get(_EXTRAS, (None, None))
    extras = extras if of == entered.model_dump() else Extras()

    def is_current() -> bool:
        return stored_recollection(visit.progress).model_dump() == entered.model_dump()

    def answer(given: Answer) -> None:
        after, shown = answered(entered, extras, given)
        store_recollection(visit.progress, after)
        st.session_state[_EXTRAS] = after.model_dump(), shown

    def table(scene: Scene, key: str) -> None:
        # Taps come fast here. A second one on the same card is refused, or takes it back.
        guard = bool(scene.choices)
        show_table(
            scene,
            key=key,
            words=words,
            on_answer=answer,
            double_click_guard=guard,
            is_current=is_current,
        )

    if entered.gap != "hand":
        with left:
            table(table_scene(entered, extras, words), "entered-table")
    with right:
        scene = gap_scene(entered, words) if entered.gap else question_scene(entered, extras, words)
        table(scene, "entered-question")
        if entered.dealt:
            _onward(visit, entered, words)


def _ask_table(visit: Visit, entered: Recollection) -> Recollection:
    words = visit.words
    st.markdown(words("recall.intro"))
    rules = choose_table(visit).rules

    @guarded
    def sit() -> None:
        store_recollection(visit.progress, entered.at(rules, st.session_state[_SEAT]))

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
        store_recollection(visit.progress, seated)
    return seated


def _onward(visit: Visit, entered: Recollection, words: Wording) -> None:
    row = st.container(horizontal=True, horizontal_alignment="center")
    if not entered.gap and any(move.seat == entered.seat for move in entered.deal.moves):
        label, icon, is_over = words("bring.review"), ":material/search:", entered.deal.is_over
        if row.button(
            label, "review-entered", type="primary" if is_over else "secondary", icon=icon
        ):
            open_review(visit, entered.deal, entered.seat, is_from_memory=True)
    # A new key closes it.
    key = f"clearing-{entered.gap}"
    with row.popover(words("recall.clear"), type="tertiary", icon=":material/replay:", key=key):
        clear = guarded(lambda: store_recollection(visit.progress, entered.cleared()))
        st.button(words("recall.really-clear"), key="clear-entered", on_click=clear)

"""Playing a deal that was set as homework. It is a practice deal like any other."""

import streamlit as st

from schafkopf.coach import Strength
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.practice.form import store_form, stored_form
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.store.homework import (
    Homework,
    homework_of,
    is_homework,
    link_sitting,
    sitting_for,
)
from schafkopf_tutor.ui.classes.address import class_link
from schafkopf_tutor.ui.markup import show_html, use_styles
from schafkopf_tutor.ui.play.deal import show_running_deal
from schafkopf_tutor.ui.play.lobby import current_controller, lobby, start_practice
from schafkopf_tutor.ui.visit import Visit


def show_deal(visit: Visit, group: Class, id: str) -> None:
    use_styles("play/sittings.css")
    found = (it for it in homework_of(visit.progress, group.id) if it.kind == "deal")
    homework = next((it for it in found if str(it.id) == id), None)
    with st.container(key="class-deal", horizontal=True, vertical_alignment="center"):
        class_link(group, visit.words("class.back"), ":material/arrow_back:")
        if homework is None:
            st.info(visit.words("class.deal-gone"))
            return
        show_html(tag("p", tag("b", homework.item), " ", homework.note))
    _sit_down(visit, homework)
    if controller := current_controller(visit, "practice"):
        show_running_deal(controller)


def _sit_down(visit: Visit, homework: Homework) -> None:
    practice, form = lobby(visit, "practice"), stored_form(visit.progress)
    # The way back from its review leads to the practice page, which must then show this deal.
    if form != (playing := form.changed(is_playing=True, situation="")):
        store_form(visit.progress, playing)
    if begun := sitting_for(visit.progress, homework.id):
        if not _is_playing_again(visit, begun):
            practice.take_up(begun)
        return
    deal, seat, table_name, open_hands = ArrangedDeal.from_json(homework.data)
    start_practice(
        visit,
        deal,
        seat=seat,
        table_name=table_name,
        open_hands=open_hands,
        watch=False,
        # They follow rules of thumb, so they act alike for every pupil.
        bots=Strength.NORMAL,
    )
    if begun := practice.current():
        link_sitting(visit.progress, homework.id, begun)


def _is_playing_again(visit: Visit, begun: int) -> bool:
    """He has finished the homework, and has its cards on the table once more for himself."""
    current = current_controller(visit, "practice")
    if current is None or is_homework(visit.progress, current.id):
        return False
    first = Controller.resume(visit.games, begun, visit.now).sitting.deal
    return first.is_over and first.setup == current.sitting.deal.setup

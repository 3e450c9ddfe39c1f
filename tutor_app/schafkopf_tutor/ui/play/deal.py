"""The running deal on a page, for a match and for practice."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.mistakes.backlog import BACKLOG
from schafkopf_tutor.shared.scene import Answer, Choice
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.store.homework import is_homework
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.links import follow_lesson_tool
from schafkopf_tutor.ui.navigation import leave_if_due, leave_soon
from schafkopf_tutor.ui.play.lessons import note_slip, with_link
from schafkopf_tutor.ui.play.lobby import is_current, lobby, refresh
from schafkopf_tutor.ui.play.panels import show_panels
from schafkopf_tutor.ui.position_tools import show_game_tools
from schafkopf_tutor.ui.preferences import choose_aids
from schafkopf_tutor.ui.review.links import address_of
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit, current_visit


@st.fragment
@guarded
def show_running_deal(controller: Controller) -> None:
    leave_if_due()
    visit = current_visit()
    refresh(visit, controller)
    if visit.settings.always_hint:
        controller.keep_hint_open()
    sitting, mode = controller.sitting, controller.sitting.agreement.mode
    words = visit.words_at(sitting.agreement.rules, sitting.seat)
    *lead_in, scene = controller.take_scenes(words, visit.settings.pace)
    if mode == "match" and sitting.match.is_over:
        scene = replace(
            scene, choices=(Choice.of(Button.NEW_MATCH, words("play.new-match"), "chosen"),)
        )
    if sitting.deal.is_over:
        BACKLOG.catch_up(visit.games)
        scene = replace(
            scene, choices=(*scene.choices, Choice.of(Button.REVIEW, words("replay.open")))
        )
    if _is_handed_in(visit, controller):
        tools = tuple(it for it in scene.tools if it.command is not Button.UNDO)
        scene = replace(scene, tools=tools)
    show_scene(
        with_link(scene, controller, words),
        key=f"board-{mode}",
        words=words,
        on_answer=lambda answer: _answer(visit, controller, answer),
        is_current=lambda: is_current(visit, controller),
        lead_in=lead_in,
    )
    show_panels(visit, sitting, words)
    on_help = controller.count_hint if sitting.agreement.has_aids and sitting.aids.hints else None
    show_game_tools(words, sitting.deal, sitting.seat, key="game", on_help=on_help)
    if not sitting.agreement.watch:
        choose_aids(visit)


def _is_handed_in(visit: Visit, controller: Controller) -> bool:
    """The result of a homework deal stands, since its end shows every hand."""
    return controller.sitting.deal.is_over and is_homework(visit.progress, controller.id)


def _answer(visit: Visit, controller: Controller, answer: Answer) -> None:
    if follow_lesson_tool(answer):
        return
    if answer.command is Button.UNDO and _is_handed_in(visit, controller):
        return
    if answer.command is Button.REVIEW:
        leave_soon("review", address_of(DealKey(controller.id, controller.sitting.number)))
        return
    if answer.command is Button.NEW_MATCH:
        lobby(visit, "match").leave()
        leave_soon("play")
        return
    controller.answer(answer, SystemRandom(), visit.settings.guard)
    # Another tab may have another sitting open; a reload opens the one that was played last.
    lobby(visit, controller.sitting.agreement.mode).take_up(controller.id)
    note_slip(visit, controller)

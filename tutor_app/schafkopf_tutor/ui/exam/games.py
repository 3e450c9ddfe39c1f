"""The exam's table, and its two questions after each game."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.course import bring_forward
from schafkopf_tutor.learning.exam.rehearsal import (
    Mark,
    Rehearsal,
    Task,
    add_mark,
    exam_key,
    rehearsal_of,
)
from schafkopf_tutor.learning.exam.scenes import question, reckoning, unaided, with_standing
from schafkopf_tutor.shared.scene import Answer, Choice
from schafkopf_tutor.ui.exam.verdict import lesson_for, show_verdict
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.number_field import ask_number
from schafkopf_tutor.ui.play.lobby import is_current, lobby, refresh
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit, current_visit


@st.fragment
@guarded
def show_rehearsal(controller: Controller) -> None:
    visit = current_visit()
    refresh(visit, controller)
    sitting, rehearsal = controller.sitting, _rehearsal(visit, controller)
    words = visit.words_at(sitting.agreement.rules, sitting.seat)
    *lead_in, scene = controller.take_scenes(words, visit.settings.pace)
    scene = unaided(scene, sitting.view, words)
    # The last trick is played out first; the counting begins at a click.
    if sitting.deal.is_over and lead_in and rehearsal.task:
        scene = replace(scene, choices=(Choice.of(Button.COUNT, words("exam.count"), "chosen"),))
    elif sitting.deal.is_over:
        scene = reckoning(rehearsal, words)
        if rehearsal.task is None and not rehearsal.is_finished:
            scene = replace(scene, choices=(Choice.of(Button.NEXT, words("play.next"), "chosen"),))
    *lead_in, scene = (with_standing(it, rehearsal, words) for it in (*lead_in, scene))
    if rehearsal.is_finished:
        show_verdict(visit, controller, rehearsal, words)
    show_scene(
        scene,
        key="board-exam",
        words=words,
        on_answer=lambda answer: _answer(visit, controller, answer),
        is_current=lambda: is_current(visit, controller),
        lead_in=lead_in,
    )
    if rehearsal.task and not lead_in:
        _ask(visit, controller, rehearsal, rehearsal.task, words)
    scroll_on_arrival(f"exam/{controller.id}/{sitting.number}/{rehearsal.is_finished}")


def _rehearsal(visit: Visit, controller: Controller) -> Rehearsal:
    return rehearsal_of(visit.progress, visit.games, controller)


def _answer(visit: Visit, controller: Controller, answer: Answer) -> None:
    if answer.command is Button.COUNT:
        return
    controller.answer(answer, SystemRandom())
    lobby(visit, "exam").take_up(controller.id)
    if (slip := controller.slip) and slip.tried is not None:
        _enter(visit, controller, _rehearsal(visit, controller).forbidden(slip.tried, slip.rule))


def _ask(
    visit: Visit, controller: Controller, rehearsal: Rehearsal, task: Task, words: Wording
) -> None:
    key = f"{controller.id}-{controller.sitting.number}-{task}"
    with st.container(key="reading"), st.form(f"exam-{key}"):
        typed = ask_number(f"**{question(rehearsal, task, words)}**", "", f"figure-{key}")
        if st.form_submit_button(words("exam.say"), type="primary"):
            try:
                mark = rehearsal.marked(task, rehearsal.read(task, typed))
            except RuleError as error:
                st.warning(as_text(words.say(error.why)))
            else:
                _enter(visit, controller, mark)
                lobby(visit, "exam").take_up(controller.id)
                st.rerun()


def _enter(visit: Visit, controller: Controller, mark: Mark) -> None:
    add_mark(visit.progress, exam_key(visit.games, controller.id), mark)
    if not mark.right and (lesson := lesson_for(mark, controller)):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())

"""The exam's table, and its two questions after each game."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.course import bring_forward
from schafkopf_tutor.exam.rehearsal import (
    Mark,
    Rehearsal,
    Task,
    add_mark,
    exam_key,
    rehearsal_of,
)
from schafkopf_tutor.exam.scenes import question, reckoning, unaided, with_standing
from schafkopf_tutor.play import commands
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.scene import Answer, Choice
from schafkopf_tutor.ui.exam.verdict import lesson_for, show_verdict
from schafkopf_tutor.ui.number_field import ask_number
from schafkopf_tutor.ui.play.sittings import is_current, lobby, refresh
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scrolling import scroll_on_arrival
from schafkopf_tutor.ui.table import show_table
from schafkopf_tutor.ui.visit import Visit, current_visit


@st.fragment
@guarded
def show_rehearsal(session: Session) -> None:
    visit = current_visit()
    refresh(visit, session)
    sitting, rehearsal = session.sitting, _rehearsal(visit, session)
    words = visit.words_at(sitting.plan.rules, sitting.seat)
    *lead_in, scene = session.take_scenes(words, visit.settings.pace)
    scene = unaided(scene, sitting.view, words)
    # The last trick is played out first; the counting begins at a click.
    if sitting.deal.is_over and lead_in and rehearsal.task:
        scene = replace(scene, choices=(Choice(commands.COUNT, words("exam.count"), "chosen"),))
    elif sitting.deal.is_over:
        scene = reckoning(rehearsal, words)
        if rehearsal.task is None and not rehearsal.is_finished:
            scene = replace(scene, choices=(Choice(commands.NEXT, words("play.next"), "chosen"),))
    *lead_in, scene = (with_standing(it, rehearsal, words) for it in (*lead_in, scene))
    if rehearsal.is_finished:
        show_verdict(visit, session, rehearsal, words)
    show_table(
        scene,
        key="board-exam",
        words=words,
        on_answer=lambda answer: _answer(visit, session, answer),
        is_current=lambda: is_current(visit, session),
        lead_in=lead_in,
    )
    if rehearsal.task and not lead_in:
        _ask(visit, session, rehearsal, rehearsal.task, words)
    scroll_on_arrival(f"exam/{session.id}/{sitting.number}/{rehearsal.is_finished}")


def _rehearsal(visit: Visit, session: Session) -> Rehearsal:
    return rehearsal_of(visit.progress, visit.games, session)


def _answer(visit: Visit, session: Session, answer: Answer) -> None:
    if answer.choice == commands.COUNT:
        return
    session.answer(answer, SystemRandom())
    lobby(visit, "exam").take_up(session.id)
    if (slip := session.slip) and slip.tried is not None:
        _enter(visit, session, _rehearsal(visit, session).forbidden(slip.tried, slip.rule))


def _ask(visit: Visit, session: Session, rehearsal: Rehearsal, task: Task, words: Wording) -> None:
    key = f"{session.id}-{session.sitting.number}-{task}"
    with st.container(key="reading"), st.form(f"exam-{key}"):
        typed = ask_number(f"**{question(rehearsal, task, words)}**", "", f"figure-{key}")
        if st.form_submit_button(words("exam.say"), type="primary"):
            try:
                mark = rehearsal.marked(task, rehearsal.read(task, typed))
            except RuleError as error:
                st.warning(as_text(words.say(error.why)))
            else:
                _enter(visit, session, mark)
                lobby(visit, "exam").take_up(session.id)
                st.rerun()


def _enter(visit: Visit, session: Session, mark: Mark) -> None:
    add_mark(visit.progress, exam_key(visit.games, session.id), mark)
    if not mark.right and (lesson := lesson_for(mark, session)):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())

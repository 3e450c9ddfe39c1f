"""The exam's table, and its two questions after each game."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import bring_forward
from schafkopf_tutor.exam.rehearsal import (
    Mark,
    Rehearsal,
    Task,
    add_mark,
    exam_key,
    saved_marks,
)
from schafkopf_tutor.exam.scenes import reckoning, unaided, with_standing
from schafkopf_tutor.play import commands
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.scene import Answer, Choice
from schafkopf_tutor.ui.exam.verdict import lesson_for, show_verdict
from schafkopf_tutor.ui.play.sittings import current_session
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scrolling import scroll_on_arrival
from schafkopf_tutor.ui.table import show_table
from schafkopf_tutor.ui.visit import Visit, current_visit

_MOST = 10**9


@st.fragment
@guarded
def show_rehearsal() -> None:
    visit = current_visit()
    session = current_session(visit, "exam")
    if session is None:
        return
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
        lead_in=lead_in,
    )
    if rehearsal.task and not lead_in:
        _ask(visit, session, rehearsal.task, words)
    scroll_on_arrival(f"exam/{session.id}/{sitting.number}/{rehearsal.is_finished}")


def _rehearsal(visit: Visit, session: Session) -> Rehearsal:
    return Rehearsal(
        session.sitting, saved_marks(visit.progress, exam_key(visit.games, session.id))
    )


def _answer(visit: Visit, session: Session, answer: Answer) -> None:
    if answer.choice == commands.COUNT:
        return
    session.answer(answer, SystemRandom())
    if session.slip:
        mark = Mark(deal=session.sitting.number, task="move", right=False, rule=session.slip.rule)
        _enter(visit, session, mark)


def _ask(visit: Visit, session: Session, task: Task, words: Wording) -> None:
    contract, key = session.sitting.deal.contract, f"{session.id}-{session.sitting.number}-{task}"
    alone = not (contract and contract.has_sides) or session.sitting.deal.declarers == (words.me,)
    question = words(f"exam.{task}-question" + "-side" * (task == "points" and not alone))
    if task == "price" and session.sitting.deal.pot:
        question += " " + words("exam.without-pot")

    @guarded
    def said() -> None:
        if (figure := st.session_state[f"figure-{key}"]) is None:
            st.toast(words("exam.no-figure"))
        else:
            _enter(visit, session, _rehearsal(visit, session).marked(task, figure))

    with st.container(key="reading"), st.form(f"exam-{key}"):
        st.number_input(f"**{question}**", 0, _MOST, value=None, key=f"figure-{key}")
        st.form_submit_button(words("exam.say"), type="primary", on_click=said)


def _enter(visit: Visit, session: Session, mark: Mark) -> None:
    add_mark(visit.progress, exam_key(visit.games, session.id), mark)
    if not mark.right and (lesson := lesson_for(mark, session)):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())

"""The exam's table, its two questions after each game, and its verdict."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import all_lessons, bring_forward, lesson_for_rule
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.exam.rehearsal import (
    SOURCE,
    Mark,
    Rehearsal,
    Task,
    add_mark,
    exam_key,
    saved_marks,
)
from schafkopf_tutor.exam.scenes import game_line, reckoning
from schafkopf_tutor.lookup.links import Part
from schafkopf_tutor.play import commands
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.progress.progress import Attempt
from schafkopf_tutor.scene import Answer, Choice
from schafkopf_tutor.ui.learn import lesson_link
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.board import current_session
from schafkopf_tutor.ui.safety import as_text, guarded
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
    line = game_line(rehearsal, words)
    *lead_in, scene = (replace(it, banner=(*it.banner, line)) for it in (*lead_in, scene))
    # The last trick is played out first; the counting begins at a click.
    if sitting.deal.is_over and lead_in and rehearsal.task:
        scene = replace(scene, choices=(Choice(commands.COUNT, words("exam.count"), "chosen"),))
    elif sitting.deal.is_over:
        scene = reckoning(rehearsal, words)
        if rehearsal.task is None and not rehearsal.is_finished:
            scene = replace(scene, choices=(Choice(commands.NEXT, words("play.next"), "chosen"),))
    if rehearsal.is_finished:
        _show_verdict(visit, session, rehearsal, words)
    show_table(
        scene,
        key="board-exam",
        words=words,
        on_answer=lambda answer: _answer(visit, session, answer),
        lead_in=lead_in,
    )
    if rehearsal.task and not lead_in:
        _ask(visit, session, rehearsal.task, words)
    if not rehearsal.is_finished:
        st.caption(words("exam.slips", count=len(rehearsal.marks.slips)))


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
    if not mark.right and (lesson := _lesson_for(mark, session)):
        bring_forward(visit.progress, lesson, visit.now(), visit.today())


def _lesson_for(mark: Mark, session: Session) -> Lesson | None:
    rules = session.sitting.plan.rules
    if mark.task == "move":
        return lesson_for_rule(mark.rule, rules)
    if mark.task == "points":
        id = "sheepshead-cards" if rules.blind_size else "cards-and-points"
    elif rules.blind_size:
        id = "home-game" if rules.for_tokens else "sheepshead-scoring"
    else:
        id = "settling-up"
    return next((lesson for lesson in all_lessons() if lesson.id == id), None)


def _show_verdict(visit: Visit, session: Session, rehearsal: Rehearsal, words: Wording) -> None:
    slips, item = rehearsal.marks.slips, exam_key(visit.games, session.id)
    if not visit.progress.attempts(SOURCE, item):
        attempt = Attempt(
            source=SOURCE,
            item=item,
            answer=str(len(slips)),
            correct=rehearsal.is_passed,
            at=visit.now(),
            day=visit.today(),
        )
        visit.progress.add_attempt(attempt)
    with st.container(key="reading"):
        if rehearsal.is_passed:
            detail = words("exam.one-slip" if slips else "exam.flawless")
            st.success(f"**{words('exam.passed')}** {detail}", icon=":material/workspace_premium:")
        else:
            st.warning(words("exam.failed", count=len(slips)), icon=":material/school:")
        lessons = {it.id: it for mark in slips if (it := _lesson_for(mark, session))}
        for lesson in lessons.values():
            label = words("play.to-lesson", title=lesson.title.worded(words))
            lesson_link(lesson, as_text(label), ":material/school:")
        if rehearsal.is_passed:
            _ways_on(words)


def _ways_on(words: Wording) -> None:
    with st.container(horizontal=True):
        st.page_link(
            page("lookup"),
            label=words("exam.to-sheet"),
            icon=":material/print:",
            query_params={"part": Part.SHEETS},
        )
        st.page_link(page("play"), label=words("learn.to-play"), icon=":material/playing_cards:")

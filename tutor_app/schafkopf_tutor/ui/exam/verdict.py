"""The end of the exam: passed or not, and the lessons for its slips."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course import lesson_for_rule
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.exam.rehearsal import (
    SOURCE,
    Mark,
    Rehearsal,
    exam_key,
)
from schafkopf_tutor.lookup.links import Part
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.progress.progress import Attempt
from schafkopf_tutor.ui.learn.links import lesson_named, offer_lesson
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit


def lesson_for(mark: Mark, session: Session) -> Lesson | None:
    rules = session.sitting.plan.rules
    if mark.task == "move":
        return lesson_for_rule(mark.rule, rules)
    if mark.task == "points":
        id = "sheepshead-cards" if rules.blind_size else "cards-and-points"
    elif rules.blind_size:
        id = "home-game" if rules.for_tokens else "sheepshead-scoring"
    else:
        id = "settling-up"
    return lesson_named(id)


def show_verdict(visit: Visit, session: Session, rehearsal: Rehearsal, words: Wording) -> None:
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
        lessons = {it.id: it for mark in slips if (it := lesson_for(mark, session))}
        for lesson in lessons.values():
            offer_lesson(lesson, words)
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

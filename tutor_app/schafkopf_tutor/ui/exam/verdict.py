"""The end of the exam: passed or not, and the lessons for its slips."""

import streamlit as st

from schafkopf.cards import parse_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.learning.course import lesson_for_rule
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exam.rehearsal import (
    SOURCE,
    Mark,
    Rehearsal,
    exam_key,
)
from schafkopf_tutor.learning.reference.links import Part
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.progress import Attempt
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.learn.links import lesson_named, offer_lesson
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.visit import Visit

_COVERS = {"passed": parse_cards("SO HO GO EO"), "failed": parse_cards("S7 G8 E9")}


def lesson_for(mark: Mark, controller: Controller) -> Lesson | None:
    rules = controller.sitting.agreement.rules
    if mark.task == "move":
        return lesson_for_rule(mark.rule, rules)
    if mark.task == "points":
        id = "sheepshead-cards" if rules.has_picking else "cards-and-points"
    elif rules.has_picking:
        id = "home-game" if rules.for_tokens else "sheepshead-scoring"
    else:
        id = "settling-up"
    return lesson_named(id)


def show_verdict(
    visit: Visit, controller: Controller, rehearsal: Rehearsal, words: Wording
) -> None:
    slips, item = rehearsal.marks.slips, exam_key(visit.games, controller.id)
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
    outcome = "passed" if rehearsal.is_passed else "failed"
    text = words(f"exam.{outcome}-text" if slips else "exam.flawless", count=len(slips))
    with st.container(key="felt-verdict"):
        said = tag("small", words("exam.title")), tag("h1", words(f"exam.{outcome}"))
        show_banner(words, _COVERS[outcome], *said, tag("p", text))
        first, second = (_to_sheet, _to_play) if rehearsal.is_passed else (_to_play, _to_sheet)
        with st.container(key="ways", horizontal=True, vertical_alignment="center"):
            with st.container(key="step", width="content"):
                first(words)
            second(words)
    lessons = {it.id: it for mark in slips if (it := lesson_for(mark, controller))}
    with st.container(horizontal=True):
        for lesson in lessons.values():
            offer_lesson(lesson, words)


def _to_sheet(words: Wording) -> None:
    label, query = words("exam.to-sheet"), {"part": Part.SHEETS}
    st.page_link(page("lookup"), label=label, icon=":material/print:", query_params=query)


def _to_play(words: Wording) -> None:
    st.page_link(page("play"), label=words("learn.to-play"), icon=":material/playing_cards:")

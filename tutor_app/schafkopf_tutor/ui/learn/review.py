"""The skills that are due, one after another."""

from random import Random

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.course.reviews import (
    SOURCE,
    Review,
    count_answer,
    current_review,
    go_on,
    is_unchanged,
)
from schafkopf_tutor.learning.course.skills import Skill, due_skills, scheduled_skills
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.work import Work
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.scene import Choice
from schafkopf_tutor.ui.exercise import Place, show_exercise
from schafkopf_tutor.ui.learn.house_rules import show_drill_rules
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit

_MOST_LISTED = 6


def show_reviews(visit: Visit) -> None:
    st.title(visit.words("review.title"), anchor=False)
    _current(visit)
    scroll_on_arrival("review")


@st.fragment
@guarded
def _current(visit: Visit) -> None:
    if review := current_review(visit.progress, visit.today(), Random()):
        with st.container(key="cell-review"):
            _round(visit, review)
        return
    words, later = visit.words, scheduled_skills(visit.progress)
    with st.container(key="ending"):
        st.markdown(f"#### {words('review.all-done' if later else 'home.nothing-due')}")
        st.markdown(words("review.how"))
        with st.container(key="go-on", width="content"):
            st.page_link(page("home"), label=words("learn.to-home"))
    with st.container(key="grid-later"):
        for skill in later[:_MOST_LISTED]:
            lesson, words = skill.lesson, visit.words_at(skill.lesson.table)
            title = lesson.title.worded(words)
            with st.container(key=f"tile-later-{lesson.id}"):
                show_html(
                    tile(fan(words, lesson.cover[:3]), title, words.say(_return(visit, skill)))
                )
                lesson_link(lesson, as_text(title))


def _round(visit: Visit, review: Review) -> None:
    progress, lesson = visit.progress, review.lesson
    words, place = visit.words_at(lesson.table), Place(SOURCE, lesson.id, review.cell.id)
    due = {skill.lesson.id: skill for skill in due_skills(progress, visit.today())}
    own = due.pop(lesson.id, None)

    def done(work: Work) -> None:
        count_answer(progress, review, work.is_flawless, visit.now(), visit.today())

    def onward() -> None:
        go_on(progress, review, Random())
        progress.set_bookmark(place.key, {})

    st.markdown(f"#### {as_text(lesson.title.worded(words))}")
    notes = [words("review.round", number=review.round + 1, total=len(review.turns))]
    if own and own.slipped:
        notes.append(words("review.slipped"))
    if due:
        notes.append(words("review.waiting", count=len(due)))
    st.caption(" ".join(notes))
    show_drill_rules(visit, lesson, review.cell, review.question)
    label = "learn.deal" if not review.is_over else "review.next" if due else "review.finish"
    button = Choice.of(Tool.NEXT, words(label), "chosen")
    show_exercise(
        visit,
        place,
        review.question,
        on_done=done,
        is_current=lambda: is_unchanged(progress, review),
        may_repeat=False,
        onward=[(button, onward)],
    )
    if review.is_over and not own:
        skill = next(it for it in scheduled_skills(progress) if it.lesson.id == lesson.id)
        facts = {"right": sum(review.flawless), "total": len(review.turns)}
        show_html(
            tag("p", words("review.result", when=_return(visit, skill), **facts), css="verdict")
        )
    lesson_link(lesson, words("review.to-lesson"))


def _return(visit: Visit, skill: Skill) -> Statement:
    days = (skill.due - visit.today()).days
    return Statement("review.tomorrow") if days == 1 else Statement("review.in-days", days=days)

"""One question on the table: answer, reply, hints and result. Every step is saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import streamlit as st
from pydantic import ValidationError

from schafkopf.cards import spell
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.work import (
    Work,
    lead_in,
    start,
    step,
    work_scene,
)
from schafkopf_tutor.learning.positions import position_of
from schafkopf_tutor.shared.scene import Answer, Choice
from schafkopf_tutor.store.progress import Attempt, Progress
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.visit import Visit


class Place(NamedTuple):
    """Where a question stands, as its attempts name it."""

    source: str
    item: str
    cell: str = ""

    @property
    def key(self) -> str:
        return f"work/{self.source}/{self.item}/{self.cell}"

    @property
    def table_key(self) -> str:
        return self.key.replace("/", ".")


def saved_work(progress: Progress, place: Place, question: Question) -> Work:
    try:
        work = Work.model_validate(progress.bookmark(place.key))
    except ValidationError:
        return start(question)
    return work if work.question == question.fingerprint else start(question)


def show_exercise(
    visit: Visit,
    place: Place,
    question: Question,
    *,
    on_done: Callable[[Work], None] | None = None,
    on_shown: Callable[[Work], None] | None = None,
    is_current: Callable[[], bool] = lambda: True,
    may_repeat: bool = True,
    onward: Sequence[tuple[Choice, Callable[[], None]]] = (),
) -> Work:
    """Draw the exercise as it was left, and return that state. Call it inside a fragment.

    `on_done` runs when the question is solved or its solution is shown. From then on the buttons
    of `onward` are offered, each with what it does. `is_current` tells whether `question` is
    still the one to ask here, since another window may have gone on to the next. `on_shown` gets
    the work as it stood when the learner asked to be shown a move.
    """
    words = visit.words_at(question.table, question.learner)
    work = saved_work(visit.progress, place, question)
    scene = work_scene(question, work, words)
    actions = {choice.command: action for choice, action in onward}
    if work.is_done:
        again = [Choice.of(Tool.AGAIN, words("exercise.again"))] if may_repeat else []
        scene = replace(scene, tools=(*(choice for choice, _ in onward), *again))

    key = place.table_key
    moved = f"{key}/moved"

    def answered(answer: Answer) -> None:
        if answer.command in actions:
            actions[answer.command]()
            return
        after, judgement = step(question, work, answer)
        visit.progress.set_bookmark(place.key, after.model_dump(mode="json"))
        st.session_state[moved] = len(after.moves) > len(work.moves)
        if judgement:
            attempt = Attempt(
                source=place.source,
                item=place.item,
                cell=place.cell,
                answer=answer.choice or spell(answer.cards),
                correct=judgement.correct,
                hints=work.hints,
                misconception=judgement.misconception,
                at=visit.now(),
                day=visit.today(),
            )
            visit.progress.add_attempt(attempt)
        if on_shown and answer.command is Tool.REVEAL:
            on_shown(work)
        if on_done and after.is_done and not work.is_done:
            on_done(after)

    # The table plays these once for each answer, however often the page is drawn.
    between = lead_in(question, work, words) if st.session_state.get(moved) else []
    show_scene(
        scene,
        key=key,
        words=words,
        on_answer=answered,
        is_current=lambda: is_current() and saved_work(visit.progress, place, question) == work,
        lead_in=between,
    )
    if work.is_done:
        show_position_tools(words, position_of(question), key=key)
    return work

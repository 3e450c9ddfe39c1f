"""The parts of a cell: its prose and its task."""

from dataclasses import replace
from random import Random

import streamlit as st
from pydantic import ValidationError

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.cell import (
    AskCell,
    Cell,
    DrillCell,
    ExploreCell,
    SayCell,
)
from schafkopf_tutor.learning.course.drill import count_solved, current_drill, deal_next
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.status import LESSON_SOURCE, pass_cell
from schafkopf_tutor.learning.course.terms import with_links
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.exploration import (
    Exploration,
    exploration_scene,
    explore,
)
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.work import Work
from schafkopf_tutor.learning.positions import position_of
from schafkopf_tutor.shared.content.fields import Text
from schafkopf_tutor.shared.content.markdown import for_the_page
from schafkopf_tutor.shared.scene import Answer, Choice
from schafkopf_tutor.ui.exercise import Place, show_exercise
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.house_rules import show_drill_rules
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.visit import Visit


def show_prose(lesson: Lesson, text: Text, words: Wording) -> None:
    st.markdown(for_the_page(with_links(text, words), lesson.file))


def show_task(visit: Visit, lesson: Lesson, cell: Cell) -> bool:
    """Returns whether the cell's `then` is due."""
    match cell:
        case SayCell():
            return True
        case AskCell():
            return _show_ask(visit, lesson, cell)
        case ExploreCell():
            _show_explore(visit, lesson, cell)
            return True
        case DrillCell():
            return _show_drill(visit, lesson, cell)


def _show_ask(visit: Visit, lesson: Lesson, cell: AskCell) -> bool:
    place = Place(LESSON_SOURCE, lesson.id, cell.id)
    work = show_exercise(
        visit, place, cell.question, on_done=lambda _: pass_cell(visit.progress, lesson, cell)
    )
    return work.is_done


def _show_drill(visit: Visit, lesson: Lesson, cell: DrillCell) -> bool:
    progress, place = visit.progress, Place(LESSON_SOURCE, lesson.id, cell.id)
    drill = current_drill(progress, lesson, cell, Random())
    is_passed = drill.solved >= cell.rounds

    def done(work: Work) -> None:
        if work.solved:
            count_solved(progress, lesson, cell, drill)

    def deal() -> None:
        deal_next(progress, lesson, cell, drill, Random())
        progress.set_bookmark(place.key, {})

    dots = "●" * min(drill.solved, cell.rounds) + "○" * (cell.rounds - drill.solved)
    key = "learn.drill-passed" if is_passed else "learn.drill-count"
    st.caption(f"{dots} {visit.words(key, solved=drill.solved, rounds=cell.rounds)}")
    show_drill_rules(visit, lesson, cell, drill.question)
    onward = Choice.of(Tool.NEXT, visit.words("learn.deal"), None if is_passed else "chosen")
    show_exercise(
        visit,
        place,
        drill.question,
        on_done=done,
        is_current=lambda: current_drill(progress, lesson, cell, Random()) == drill,
        may_repeat=False,
        onward=[(onward, deal)],
    )
    return is_passed


def _show_explore(visit: Visit, lesson: Lesson, cell: ExploreCell) -> None:
    start, key = cell.question, f"explore/{lesson.id}/{cell.id}"
    words = visit.words_at(start.table)
    if key not in st.session_state:
        st.session_state[key] = Exploration(_saved(visit, key, start))
    state: Exploration = st.session_state[key]

    def changed(answer: Answer) -> None:
        is_reset = answer.command is Tool.RESET
        after = Exploration(start) if is_reset else explore(state, answer, cell.contracts)
        st.session_state[key] = after
        saved = {"version": 1, "start": start.fingerprint, "question": after.question.written()}
        visit.progress.set_bookmark(key, saved)

    scene = exploration_scene(state, cell.contracts, words)
    if state.question.fingerprint != start.fingerprint:
        scene = replace(scene, tools=(Choice.of(Tool.RESET, words("exercise.reset")),))
    show_scene(
        scene, key=key.replace("/", "."), words=words, on_answer=changed, double_click_guard=False
    )
    show_position_tools(words, position_of(state.question), key=key)


def _saved(visit: Visit, key: str, start: Question) -> Question:
    saved = visit.progress.bookmark(key) or {}
    try:
        return (
            parse_question(saved["question"]) if saved.get("start") == start.fingerprint else start
        )
    except ValidationError:
        return start

"""The personal puzzles that are due, one after another."""

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.rules.actions import action_code
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import recap
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.learning.mistakes.attempt import Solving
from schafkopf_tutor.learning.mistakes.puzzles import (
    SOURCE,
    Agenda,
    agenda,
    close_verdict,
    load_puzzle,
    open_verdict,
    record_answer,
)
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.links import follow_lesson_tool
from schafkopf_tutor.ui.navigation import leave_if_due, page
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.review.lessons import with_lesson
from schafkopf_tutor.ui.review.links import PUZZLES
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

_SOLVING, _AHEAD = "review/solving", "ahead"


def show_puzzles(visit: Visit) -> None:
    words = visit.words
    st.container(key="puzzles-heading").title(words("mistakes.title"))
    if is_ready():
        _solving(visit, st.query_params[PUZZLES] == _AHEAD)
    else:
        await_coach(words, words("mistakes.warming"))
    st.page_link(page("progress"), label=words("replay.to-games"), icon=":material/list:")


def offer_puzzles(visit: Visit, plan: Agenda) -> None:
    """How many are due, and the way to them."""
    words = visit.words
    if plan.due:
        st.write(words("mistakes.due", count=len(plan.due)))
    elif plan.next_day:
        days = (plan.next_day - visit.today()).days
        st.write(words("mistakes.tomorrow" if days == 1 else "mistakes.later", days=days))
    else:
        st.write(words("mistakes.none"))
    if plan.due or plan.ahead:
        which = "due" if plan.due else _AHEAD
        label, icon = words(f"mistakes.solve-{which}"), ":material/extension:"
        st.page_link(page("review"), label=label, icon=icon, query_params={PUZZLES: which})


@st.fragment
@guarded
def _solving(visit: Visit, works_ahead: bool) -> None:
    leave_if_due()
    plan = agenda(visit.games.reviews, visit.progress, visit.now())
    waiting = plan.due + plan.ahead if works_ahead else plan.due
    solving = _current(visit, waiting)
    if solving is None:
        offer_puzzles(visit, plan)
        return
    view = solving.view
    words = visit.words_at(view.rules, view.seat)
    left = sum(key != solving.puzzle.key for key in waiting)
    task = words("mistakes.task")
    if left:
        task += f" {words('mistakes.left', count=left)}"
    st.container(key="puzzles-task").write(task)

    def count_tries() -> int:
        return len(visit.progress.attempts(SOURCE, solving.puzzle.key))

    tries = count_tries()
    show_scene(
        with_lesson(solving.scene(words), solving.answered, words),
        key="personal-puzzle",
        words=words,
        on_answer=lambda answer: _answer(visit, solving, answer),
        is_current=lambda: solving.answered is not None or count_tries() == tries,
    )
    _earlier_tricks(solving, words)


def _current(visit: Visit, waiting: list[str]) -> Solving | None:
    """An answered puzzle stays until the learner goes on."""
    key = _key(visit)
    solving: Solving | None = st.session_state.get(key)
    if solving is None or not (solving.answered or solving.puzzle.key in waiting):
        solving = st.session_state[key] = _answered(visit) or _first(visit, waiting)
    return solving


def _answered(visit: Visit) -> Solving | None:
    """In another window, or before the connection was lost."""
    answer = open_verdict(visit.progress, visit.today())
    if answer is None or (solving := _first(visit, [answer.item])) is None:
        return None
    legal = {action_code(it): it for it in solving.puzzle.deal.legal_actions()}
    return solving if answer.answer in legal and solving.grade(legal[answer.answer]) else None


def _first(visit: Visit, keys: list[str]) -> Solving | None:
    puzzle = next(filter(None, (load_puzzle(visit.games.reviews, it) for it in keys)), None)
    return puzzle and Solving(puzzle)


def _answer(visit: Visit, solving: Solving, answer: Answer) -> None:
    if follow_lesson_tool(answer):
        return
    if answer.command is Button.NEXT:
        close_verdict(visit.progress)
        st.session_state.pop(_key(visit), None)
        return
    if graded := solving.answer(answer):
        record_answer(visit.progress, solving.puzzle.key, graded, visit.now())


def _earlier_tricks(solving: Solving, words: Wording) -> None:
    if solving.view.tricks:
        with st.container(key="reading"), st.expander(words("play.tricks"), expanded=True):
            show_scene(recap.trick_history(solving.view, words), key="puzzle-tricks", words=words)


def _key(visit: Visit) -> str:
    return f"{_SOLVING}/{visit.progress.learner}"

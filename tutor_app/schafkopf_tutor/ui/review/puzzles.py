"""The personal puzzles that are due, one after another."""

import streamlit as st

from schafkopf.coach import is_ready
from schafkopf.rules.actions import action_code
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.play import recap
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.learning.mistakes.attempt import PuzzleTry, first_try
from schafkopf_tutor.learning.mistakes.puzzles import (
    SOURCE,
    Agenda,
    agenda,
    close_verdict,
    open_verdict,
    record_answer,
)
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.links import follow_lesson_tool
from schafkopf_tutor.ui.navigation import leave_if_due, page
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.review.lessons import with_lesson
from schafkopf_tutor.ui.review.links import PUZZLES
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

_TRY, _AHEAD = "review/try", "ahead"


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
    puzzle_try = _current(visit, _waiting(visit, works_ahead))
    if puzzle_try is None:
        offer_puzzles(visit, _agenda(visit))
        return
    view = puzzle_try.view
    words = visit.words_at(view.rules, view.seat)
    left = sum(key != puzzle_try.puzzle.key for key in _waiting(visit, works_ahead))
    task = words("mistakes.task")
    if left:
        task += f" {words('mistakes.left', count=left)}"
    st.container(key="puzzles-task").write(task)

    def count_tries() -> int:
        return len(visit.progress.attempts(SOURCE, puzzle_try.puzzle.key))

    tries = count_tries()
    show_scene(
        with_lesson(puzzle_try.scene(words), puzzle_try.answered, words),
        key="personal-puzzle",
        words=words,
        on_answer=lambda answer: _answer(visit, puzzle_try, answer),
        is_current=lambda: puzzle_try.answered is not None or count_tries() == tries,
    )
    if puzzle_try.answered:
        show_position_tools(words, Moment(puzzle_try.puzzle.deal, view.seat), key="personal")
    _earlier_tricks(puzzle_try, words)


def _agenda(visit: Visit) -> Agenda:
    """It changes when opening a puzzle shows that it was no mistake."""
    return agenda(visit.games.reviews, visit.progress, visit.now())


def _waiting(visit: Visit, works_ahead: bool) -> list[str]:
    plan = _agenda(visit)
    return plan.due + plan.ahead if works_ahead else plan.due


def _current(visit: Visit, waiting: list[str]) -> PuzzleTry | None:
    """An answered puzzle stays until the learner goes on."""
    key = _key(visit)
    puzzle_try: PuzzleTry | None = st.session_state.get(key)
    if puzzle_try is None or not (puzzle_try.answered or puzzle_try.puzzle.key in waiting):
        puzzle_try = st.session_state[key] = _answered(visit) or first_try(
            visit.games.reviews, waiting
        )
    return puzzle_try


def _answered(visit: Visit) -> PuzzleTry | None:
    """In another window, or before the connection was lost."""
    answer = open_verdict(visit.progress, visit.today())
    if answer is None or (puzzle_try := first_try(visit.games.reviews, [answer.item])) is None:
        return None
    legal = {action_code(it): it for it in puzzle_try.puzzle.deal.legal_actions()}
    return puzzle_try if answer.answer in legal and puzzle_try.grade(legal[answer.answer]) else None


def _answer(visit: Visit, puzzle_try: PuzzleTry, answer: Answer) -> None:
    if follow_lesson_tool(answer):
        return
    if answer.command is Button.NEXT:
        close_verdict(visit.progress)
        st.session_state.pop(_key(visit), None)
        return
    if graded := puzzle_try.answer(answer):
        record_answer(visit.progress, puzzle_try.puzzle.key, graded, visit.now())


def _earlier_tricks(puzzle_try: PuzzleTry, words: Wording) -> None:
    if puzzle_try.view.tricks:
        with st.container(key="reading"), st.expander(words("play.tricks"), expanded=True):
            show_scene(
                recap.trick_history(puzzle_try.view, words), key="puzzle-tricks", words=words
            )


def _key(visit: Visit) -> str:
    return f"{_TRY}/{visit.progress.learner}"

"""The puzzles page: one puzzle, the streak and the past days, and the ways to train."""

from typing import get_args

import streamlit as st

from schafkopf_tutor.learning.puzzles.collection import Collection, puzzles_of
from schafkopf_tutor.learning.puzzles.links import GAME, PUZZLE, Opened, follow
from schafkopf_tutor.learning.puzzles.results import choose_game, chosen_game, standing_of
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.puzzles.address import go_to
from schafkopf_tutor.ui.puzzles.days import show_days
from schafkopf_tutor.ui.puzzles.puzzle import show_history, show_puzzle
from schafkopf_tutor.ui.puzzles.runs import open_next, show_end_of_run, show_runs
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import scroll_to_fit
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("puzzles/puzzles.css")
    collection, today = puzzles_of(visit.progress), visit.today()
    opened = follow(st.query_params, collection, today, chosen_game(visit.progress))
    run = opened.run if opened.puzzle is None else None
    if run and (puzzle := open_next(visit, collection, opened.game, run)):
        st.query_params[PUZZLE], opened = puzzle.id, opened._replace(puzzle=puzzle)
    _show_page(visit, collection, opened)
    scroll_to_fit("puzzle-task")


# An answer reruns only this, so midnight does not swap the puzzle under the learner's hands.
@st.fragment
@guarded
def _show_page(visit: Visit, collection: Collection, opened: Opened) -> None:
    words, standing = visit.words, standing_of(visit.progress)
    with st.container(key="puzzle-page"):
        with st.container(key="puzzle"):
            if opened.trouble:
                st.info(words(f"puzzle.{opened.trouble}"))
            if opened.puzzle:
                show_puzzle(visit, collection, standing, opened, opened.puzzle)
            else:
                with st.container(key="puzzle-task"):
                    if opened.run:
                        show_end_of_run(visit, collection, standing, opened.game, opened.run)
                    else:
                        st.info(words("puzzle.no-daily"))
        with st.container(key="puzzle-side"):
            _show_games(visit, opened.game)
            if opened.puzzle:
                show_history(visit, opened.puzzle)
            with st.container(key="puzzle-days"):
                show_days(visit, standing, opened)
    show_runs(visit, collection, standing, opened)
    if faults := collection.faults:
        with st.expander(words("puzzle.unreadable", count=len({it.file for it in faults}))):
            st.text("\n".join(f"{it.file.name}:{it.line}: {words.say(it.why)}" for it in faults))


def _show_games(visit: Visit, shown: GameName) -> None:
    with st.container(key="puzzle-games", horizontal=True, gap=None):
        for game in get_args(GameName):
            key = f"game-{game}{'-shown' if game == shown else ''}"
            if st.button(visit.words(f"puzzle.{game}"), key=key, type="tertiary"):
                choose_game(visit.progress, game)
                go_to({GAME: game})

"""The puzzles of a class, which follow its lessons in its track."""

from collections.abc import Sequence

import streamlit as st

from schafkopf_tutor.learning.puzzles.collection import class_puzzles
from schafkopf_tutor.learning.puzzles.links import PUZZLE
from schafkopf_tutor.learning.puzzles.results import standing_of
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.story import title_of
from schafkopf_tutor.store.class_files import files_of
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit


def puzzles_by_track(progress: Progress) -> dict[str, list[Scenario]]:
    files = [it for it in files_of(progress) if it.kind == "puzzle"]
    puzzles = class_puzzles(progress) if files else {}
    found: dict[str, list[Scenario]] = {}
    for file in files:
        if (puzzle := puzzles.get(file.item)) and not puzzle.withdrawn:
            found.setdefault(file.track, []).append(puzzle)
    return found


def show_puzzle_tiles(visit: Visit, puzzles: Sequence[Scenario]) -> None:
    """For a container whose key starts with ``grid-``."""
    if not puzzles:
        return
    standing = standing_of(visit.progress)
    for puzzle in puzzles:
        words = visit.words_at(puzzle.question.table, puzzle.question.learner)
        title, is_solved = title_of(puzzle, words), standing.state(puzzle) == "solved"
        note = words("task.done" if is_solved else "task.kind-puzzle")
        with st.container(key=f"tile-{'behind' if is_solved else 'ahead'}-puzzle-{puzzle.id}"):
            show_html(tile(fan(words, ()), title, words("class.puzzle-text"), note))
            st.page_link(page("puzzles"), label=as_text(title), query_params={PUZZLE: puzzle.id})

"""All puzzles by theme, from easy to hard, with what the learner has done."""

from collections.abc import Sequence
from typing import get_args

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.puzzles.collection import Collection
from schafkopf_tutor.puzzles.links import PUZZLE
from schafkopf_tutor.puzzles.scenario import THEMES, Difficulty, Scenario
from schafkopf_tutor.puzzles.standing import Standing, State
from schafkopf_tutor.ui.puzzles.going import go_to
from schafkopf_tutor.ui.safety import as_text

_ICONS: dict[State, str] = {"new": "circle", "tried": "pending", "solved": "check_circle"}


def show_listing(
    words: Wording, collection: Collection, standing: Standing, shown: Scenario | None
) -> None:
    st.subheader(words("puzzle.all"))
    with st.container(key="puzzle-themes"):
        for theme in THEMES:
            if puzzles := [it for it in collection.puzzles.values() if it.theme == theme]:
                with st.container(key=f"theme-{theme}", gap=None):
                    st.html(_heading(words, theme, puzzles, standing))
                    _show_titles(words, puzzles, standing, shown)


def _heading(words: Wording, theme: str, puzzles: Sequence[Scenario], standing: Standing) -> str:
    solved, count = sum(standing.state(it) == "solved" for it in puzzles), len(puzzles)
    return f"""
        <div class="theme-heading">
          <b>{words(f"theme.{theme}")}</b>
          <span>{words("puzzle.solved-of", solved=solved, count=count)}</span>
          <div class="bar"><div style="width: {100 * solved // count}%"></div></div>
        </div>"""


def _show_titles(
    words: Wording, puzzles: Sequence[Scenario], standing: Standing, shown: Scenario | None
) -> None:
    for level in get_args(Difficulty):
        alike = [puzzle for puzzle in puzzles if puzzle.difficulty == level]
        if alike:
            st.html(f'<p class="theme-level">{words(f"puzzle.{level}")}</p>')
        for puzzle in alike:
            state = standing.state(puzzle)
            if st.button(
                as_text(puzzle.title.worded(words)),
                key=f"{'shown-' * (puzzle is shown)}listed-{state}-{puzzle.id}",
                icon=f":material/{_ICONS[state]}:",
                type="tertiary",
                width="stretch",
            ):
                go_to({PUZZLE: puzzle.id})

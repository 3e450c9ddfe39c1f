"""Training: the learner's rating, and a run for each theme with what he has solved of it."""

from collections import Counter
from datetime import date
from typing import get_args

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.puzzles.collection import Collection
from schafkopf_tutor.learning.puzzles.links import GAME, RUN, Opened
from schafkopf_tutor.learning.puzzles.results import SOURCE, Standing, standing_of
from schafkopf_tutor.learning.puzzles.runs import (
    MATCHED,
    in_run,
    is_due,
    next_in_run,
    start_over,
    started_over,
)
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.themes import THEMES, GameName, Group
from schafkopf_tutor.ui.exercise import Place, saved_work
from schafkopf_tutor.ui.puzzles.address import go_to
from schafkopf_tutor.ui.visit import Visit


def place_in_run(puzzle: Scenario, today: date) -> Place:
    """In training a puzzle starts afresh each day, since failed ones come back."""
    return Place(SOURCE, puzzle.id, f"run {today}")


def open_next(
    visit: Visit, collection: Collection, game: GameName, run: str, after: Scenario | None = None
) -> Scenario | None:
    """The run's next puzzle, never with its answer still showing. None if the run is finished."""
    progress, today = visit.progress, visit.today()
    since = started_over(progress, game, run)
    puzzle = next_in_run(collection, standing_of(progress), game, run, today, after, since)
    if puzzle:
        place = place_in_run(puzzle, today)
        if saved_work(progress, place, puzzle.question).is_done:
            progress.set_bookmark(place.key, {})
    return puzzle


def show_end_of_run(
    visit: Visit, collection: Collection, standing: Standing, game: GameName, run: str
) -> None:
    words, entries = visit.words_at(load_rules(game)), in_run(collection, game, run)
    if not entries:
        st.info(words("puzzle.none-in-run"))
        return
    solved = sum(standing.state(entry) == "solved" for entry in entries)
    failed = sum(entry.id in standing.failed for entry in entries)
    name = words(f"puzzle.{game}" if run == MATCHED else f"theme.{run}")
    with st.container(key="puzzle-run-end"):
        st.title(words("puzzle.run-finished", name=name), anchor=False)
        st.markdown(words("puzzle.solved-of", solved=solved, count=len(entries)))
        if failed:
            st.markdown(words("puzzle.back-tomorrow", count=failed))
        with st.container(horizontal=True):
            if run != MATCHED and st.button(words("puzzle.train"), key="train-on", type="primary"):
                go_to({GAME: game, RUN: MATCHED})
            if st.button(words("puzzle.start-over"), key="start-over"):
                start_over(visit.progress, game, run, visit.now())
                go_to({GAME: game, RUN: run})


def show_runs(visit: Visit, collection: Collection, standing: Standing, opened: Opened) -> None:
    game, today = opened.game, visit.today()
    words, entries = visit.words_at(load_rules(game)), in_run(collection, game, MATCHED)
    solved = [entry for entry in entries if standing.state(entry) == "solved"]
    due = sum(is_due(standing, entry, today) for entry in entries)
    rating = standing.rating(collection.puzzles.published, game)
    st.subheader(words("puzzle.training"), anchor=False)
    with st.container(key="puzzle-training", horizontal=True, vertical_alignment="center"):
        st.html(f"""
            <div class="rating" data-rating="{rating}"><b class="figure">{rating}</b>
              <p><b>{words("puzzle.your-rating")}</b><br>
              {words("puzzle.solved-of", solved=len(solved), count=len(entries))}
              {words("puzzle.due", count=due) if due else words("puzzle.come-back")}</p>
            </div>""")
        if st.button(words("puzzle.train"), key="train", icon=":material/fitness_center:"):
            go_to({GAME: game, RUN: MATCHED})
    counts, done = (Counter(t for it in each for t in it.themes) for each in (entries, solved))
    for group in get_args(Group):
        labels = {
            theme: f"{words(f'theme.{theme}')} · {done[theme]}/{counts[theme]}"
            for theme in THEMES
            if THEMES[theme].group == group and counts[theme]
        }
        if not labels:
            continue
        # One widget for a group: a button for each theme would slow every click on the page.
        chosen = st.pills(
            f"**{words(f'theme.{group}')}**",
            list(labels),
            format_func=labels.__getitem__,
            default=opened.run if opened.run in labels else None,
            key=f"themes-{group}-{game}-{opened.run}",
        )
        if isinstance(chosen, str) and chosen != opened.run:
            go_to({GAME: game, RUN: chosen})

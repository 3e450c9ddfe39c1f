"""Training: the learner's rating, and a run for each theme with what he has solved of it."""

from collections import Counter
from typing import get_args

import streamlit as st

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.puzzles.collection import Collection
from schafkopf_tutor.puzzles.links import GAME, RUN, Opened
from schafkopf_tutor.puzzles.standing import Standing
from schafkopf_tutor.puzzles.themes import THEMES, Group
from schafkopf_tutor.puzzles.training import MATCHED, in_run, is_due
from schafkopf_tutor.ui.puzzles.going import go_to
from schafkopf_tutor.ui.visit import Visit


def show_runs(visit: Visit, collection: Collection, standing: Standing, opened: Opened) -> None:
    game, today = opened.game, visit.today()
    words, entries = visit.words_at(load_rules(game)), in_run(collection, game, MATCHED)
    solved = [entry for entry in entries if standing.state(entry) == "solved"]
    due = sum(is_due(standing, entry, today) for entry in entries)
    rating = standing.rating(collection.puzzles.entries, game)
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

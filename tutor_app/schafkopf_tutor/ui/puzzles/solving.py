"""One puzzle: its story, the table, and afterwards the idea and the ways on."""

from datetime import date
from html import escape

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.puzzles.collection import Collection
from schafkopf_tutor.puzzles.links import PUZZLE
from schafkopf_tutor.puzzles.scenario import THEMES, Scenario
from schafkopf_tutor.puzzles.standing import SOURCE, Standing
from schafkopf_tutor.ui.exercise import Place, show_exercise
from schafkopf_tutor.ui.learn.links import LESSON
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.puzzles.going import go_to
from schafkopf_tutor.ui.visit import Visit


def show_puzzle(
    visit: Visit, collection: Collection, standing: Standing, puzzle: Scenario, day: date | None
) -> None:
    """`day` is set when it is met as the puzzle of that day."""
    question, today = puzzle.question, visit.today()
    words = visit.words_at(question.table, question.learner)
    st.html(_heading(words, puzzle, day, today))
    work = show_exercise(visit, Place(SOURCE, puzzle.id, day.isoformat() if day else ""), question)
    is_today_open = standing.day_state(today) != "on-time"
    if work.is_done:
        with st.container(key="puzzle-idea"):
            st.markdown(f"**{words('puzzle.idea')}**\n\n{puzzle.idea.worded(words)}")
        if day == today and is_today_open:
            st.caption(words("puzzle.still-counts"))
    with st.container(key="puzzle-ways", horizontal=True, vertical_alignment="center"):
        if work.is_done:
            _offer_another(words, standing.next_puzzle(collection, puzzle))
        if day != today and st.button(words("puzzle.to-today"), icon=":material/today:"):
            go_to({})
        st.page_link(
            page("learn"),
            label=words("puzzle.to-lesson", theme=words(f"theme.{puzzle.theme}")),
            icon=":material/school:",
            query_params={LESSON: THEMES[puzzle.theme]},
        )
        with st.popover(words("puzzle.link"), icon=":material/link:", type="tertiary"):
            st.caption(words("puzzle.link-means"))
            st.code(f"{st.context.url or ''}?{PUZZLE}={puzzle.id}", language=None, wrap_lines=True)


def _offer_another(words: Wording, puzzle: Scenario | None) -> None:
    if puzzle is None:
        st.markdown(words("puzzle.all-solved"))
    elif st.button(words("puzzle.next"), type="primary", icon=":material/arrow_forward:"):
        go_to({PUZZLE: puzzle.id})


def _heading(words: Wording, puzzle: Scenario, day: date | None, today: date) -> str:
    when = ""
    if day:
        name = words("puzzle.todays" if day == today else "puzzle.of-day")
        when = f"<b>{name}</b><span>{_worded_date(words, day, today)}</span>"
    story = escape(puzzle.story.worded(words)) if puzzle.story else ""
    return f"""
        <div class="puzzle-heading" data-puzzle="{puzzle.id}">
          <p class="kicker">{when}
            <span class="level {puzzle.difficulty}">{words(f"puzzle.{puzzle.difficulty}")}</span>
            <span>{words(f"theme.{puzzle.theme}")}</span>
          </p>
          <h1>{escape(puzzle.title.worded(words))}</h1>
          <p>{story}</p>
        </div>"""


def _worded_date(words: Wording, day: date, today: date) -> str:
    return words(
        "puzzle.date" if day.year == today.year else "puzzle.date-with-year",
        weekday=Statement(f"puzzle.weekday-{day.weekday()}"),
        month=Statement(f"puzzle.month-{day.month}"),
        day=day.day,
        year=day.year,
    )

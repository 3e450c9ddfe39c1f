"""One puzzle: its story, the table, and afterwards the idea and the ways on."""

from collections.abc import Sequence
from datetime import date
from html import escape

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf.text.formats import long_date, short_date
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.library import shipped_id
from schafkopf_tutor.learning.puzzles.collection import Collection
from schafkopf_tutor.learning.puzzles.difficulty import difficulty_of
from schafkopf_tutor.learning.puzzles.kinds.scenes import named_tricks
from schafkopf_tutor.learning.puzzles.links import GAME, PUZZLE, RUN, Opened
from schafkopf_tutor.learning.puzzles.results import SOURCE, Standing, attempts_at
from schafkopf_tutor.learning.puzzles.runs import MATCHED, is_due
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.share_text import signs
from schafkopf_tutor.learning.puzzles.story import history_of, idea_of, lines_of, story_of, title_of
from schafkopf_tutor.learning.puzzles.themes import THEMES
from schafkopf_tutor.shared.scene import Answer, Scene
from schafkopf_tutor.ui.class_return import is_from_class, show_return_to_class
from schafkopf_tutor.ui.copy_box import show_copyable
from schafkopf_tutor.ui.exercise import Place, saved_work
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.learn.links import LESSON
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.puzzles.address import go_to
from schafkopf_tutor.ui.puzzles.attempt import show_answering
from schafkopf_tutor.ui.puzzles.runs import open_next, place_in_run
from schafkopf_tutor.ui.visit import Visit


def show_puzzle(
    visit: Visit, collection: Collection, standing: Standing, opened: Opened, puzzle: Scenario
) -> None:
    question, today, day = puzzle.question, visit.today(), opened.day
    words = visit.words_at(question.table, question.learner)
    place = place_in_run(puzzle, today) if opened.run else Place(SOURCE, puzzle.id, str(day or ""))
    labels = _labels(words, opened, today, is_due(standing, puzzle, today))
    is_done = saved_work(visit.progress, place, question).is_done
    # The theme would give the answer away.
    labels += [f"<span>{words(f'theme.{it}')}</span>" for it in puzzle.themes if is_done]
    if puzzle.withdrawn:
        st.info(words("puzzle.withdrawn"))
    with st.container(key="puzzle-task"):
        st.html(_heading(words, puzzle, labels))
        work = show_answering(visit, place, question)
    if is_done:
        with st.container(key="puzzle-idea"):
            st.markdown(f"**{words('puzzle.idea')}**\n\n{idea_of(puzzle, work.answers, words)}")
            _show_lines(words, puzzle, work.answers)
        if day == today and standing.day_state(today) != "on-time":
            st.caption(words("puzzle.still-counts"))
    with st.container(key="puzzle-ways", horizontal=True, vertical_alignment="center"):
        if is_from_class():
            show_return_to_class(words)
        if is_done:
            run = opened.run or MATCHED
            if st.button(words("puzzle.next"), type="primary", icon=":material/arrow_forward:"):
                after = open_next(visit, collection, puzzle.game, run, puzzle)
                go_to({RUN: run, PUZZLE: after.id} if after else {GAME: puzzle.game, RUN: run})
            if day:
                _offer_to_share(visit, words, puzzle, place, day, standing.streak(today))
            _link_lesson(words, puzzle)
        elif day and puzzle.difficulty != "easy":
            _offer_training(
                words, puzzle, standing.rating(collection.puzzles.published, puzzle.game)
            )
        if day != today and st.button(words("puzzle.to-today"), icon=":material/today:"):
            go_to({GAME: puzzle.game})
        with st.popover(words("puzzle.link"), icon=":material/link:", type="tertiary"):
            st.caption(words("puzzle.link-means"))
            show_copyable(_address(puzzle), "puzzle")


def show_history(visit: Visit, puzzle: Scenario) -> None:
    words = visit.words_at(puzzle.question.table, puzzle.question.learner)
    if rows := history_of(puzzle, words):
        show_scene(Scene((words("puzzle.so-far"),), rows=rows), key="puzzle-history", words=words)


def _show_lines(words: Wording, puzzle: Scenario, moves: Sequence[Answer]) -> None:
    lines = lines_of(puzzle, moves)
    if not lines:
        return
    with st.container(key="puzzle-lines"):
        for number, (start, end, caption) in enumerate(lines):
            rows = named_tricks(end.view(puzzle.question.learner), words, len(start.tricks))
            scene = Scene((words.say(caption),), rows=tuple(rows))
            show_scene(scene, key=f"puzzle-line-{number}", words=words)


def _offer_training(words: Wording, puzzle: Scenario, rating: int) -> None:
    """The puzzle of the day is the same for all, and may be far above a beginner."""
    if difficulty_of(rating) == "easy" and st.button(words("puzzle.easier")):
        go_to({GAME: puzzle.game, RUN: MATCHED})


def _address(puzzle: Scenario) -> str:
    return f"{st.context.url or ''}?{PUZZLE}={puzzle.id}"


def _link_lesson(words: Wording, puzzle: Scenario) -> None:
    lesson = shipped_id(THEMES[puzzle.theme].lesson(puzzle.game))
    label = words("puzzle.to-lesson")
    st.page_link(
        page("learn"), label=label, icon=":material/school:", query_params={LESSON: lesson}
    )


def _offer_to_share(
    visit: Visit, words: Wording, puzzle: Scenario, place: Place, day: date, streak: int
) -> None:
    attempts = (it for it in attempts_at(visit.progress, puzzle.id) if it.cell == place.cell)
    game, level = (Statement(f"puzzle.{it}") for it in (puzzle.game, puzzle.difficulty))
    result = signs(attempts)
    if day == visit.today() and streak > 1:
        result += f"  🔥{streak}"
    heading = words("puzzle.shared", game=game, date=short_date(day, words.language), level=level)
    with st.popover(words("puzzle.share"), icon=":material/share:"):
        st.caption(words("puzzle.share-means"))
        show_copyable(f"{heading}\n{result}\n{_address(puzzle)}", "result")


def _labels(words: Wording, opened: Opened, today: date, is_back: bool) -> list[str]:
    if day := opened.day:
        name = words("puzzle.todays" if day == today else "puzzle.of-day")
        when = long_date(day, words.language, with_year=day.year != today.year)
        return [f"<b>{name}</b><span>{when}</span>"]
    if opened.run:
        return [f"<b>{words('puzzle.second-go' if is_back else 'puzzle.training')}</b>"]
    return []


def _heading(words: Wording, puzzle: Scenario, labels: list[str]) -> str:
    return f"""
        <div class="puzzle-heading" data-puzzle="{puzzle.id}">
          <p class="kicker">
            <span class="level {puzzle.difficulty}">{words(f"puzzle.{puzzle.difficulty}")}</span>
            <span class="level kind">{words(f"puzzle.kind-{puzzle.kind}")}</span>{"".join(labels)}
          </p>
          <h1>{escape(title_of(puzzle, words))}</h1>
          <p>{escape(story_of(puzzle, words))}</p>
        </div>"""

"""Choosing lessons and puzzles for a class."""

from collections.abc import Container, Mapping, Sequence
from itertools import islice
from typing import get_args

import streamlit as st

from schafkopf_tutor.games.imports.codes import code_in
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import all_lessons, class_lessons
from schafkopf_tutor.learning.puzzles.collection import all_puzzles, class_puzzles, shipped_puzzles
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty, difficulty_of
from schafkopf_tutor.learning.puzzles.links import PUZZLE
from schafkopf_tutor.learning.puzzles.results import chosen_game
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.themes import THEMES, GameName
from schafkopf_tutor.shared.content.namesakes import MOVED_PREFIX
from schafkopf_tutor.store.class_files import MOST_FILES
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.ui.learn.links import LESSON
from schafkopf_tutor.ui.learn.tracks import track_title
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_MOST_OFFERED = 6
_OWN, _LINK = "own", "link"


def ask_lessons(visit: Visit, group: Class, key: str, taken: Container[str]) -> list[str]:
    """The ids of those that are ticked. Those `taken` are marked as set already."""
    words = visit.words
    tracks: dict[str, list[Lesson]] = {}
    for lesson in (*class_lessons(visit.progress, group.id).values(), *all_lessons()):
        tracks.setdefault(lesson.track, []).append(lesson)
    track = _select(words("teacher.track"), {it: track_title(words, it) for it in tracks})
    return _tick(visit, tracks[track], key, taken)


def ask_puzzles(visit: Visit, group: Class, key: str, taken: Container[str]) -> list[str]:
    words, own = visit.words, class_puzzles(visit.progress, group.id) | _from_folder()
    games = sorted(get_args(GameName), key=lambda it: it != chosen_game(visit.progress))
    sources = {_OWN: words("teacher.own-puzzles")} if own else {}
    sources |= {it: words(f"puzzle.{it}") for it in games} | {_LINK: words("teacher.by-link")}
    source = _select(words("teacher.puzzle-source"), sources)
    if source == _LINK:
        return _ask_link(visit, own, key)
    offered = list(own.values()) if source == _OWN else _ask_theme(visit, source, taken)
    return _tick(visit, [it for it in offered if not it.withdrawn], key, taken)


def _from_folder() -> dict[str, Scenario]:
    """The first of the server's content folder. The others are found by their theme."""
    puzzles, usual = all_puzzles().puzzles, shipped_puzzles().puzzles.entries
    added = (id for id in puzzles if id.removeprefix(MOVED_PREFIX) not in usual)
    return {id: puzzles[id] for id in islice(added, MOST_FILES)}


def _ask_theme(visit: Visit, game: str, taken: Container[str]) -> list[Scenario]:
    """A few of the theme that are not set yet, the easiest first."""
    words, puzzles = visit.words, all_puzzles().puzzles
    entries = [it for it in puzzles.entries.values() if it.game == game]
    present = {theme for it in entries for theme in it.themes}
    with st.container(horizontal=True):
        themes = {it: words(f"theme.{it}") for it in THEMES if it in present}
        theme = _select(words("teacher.theme"), themes)
        entries = sorted((it for it in entries if theme in it.themes), key=lambda it: it.rating)
        found = {difficulty_of(it.rating) for it in entries}
        levels = {it: words(f"puzzle.{it}") for it in get_args(Difficulty) if it in found}
        level = _select(words("teacher.difficulty"), levels)
    ids = (it.id for it in entries if difficulty_of(it.rating) == level and it.id not in taken)
    if not (offered := list(islice(filter(None, map(puzzles.linked, ids)), _MOST_OFFERED))):
        st.caption(words("teacher.all-set"))
    return offered


def _ask_link(visit: Visit, own: Mapping[str, Scenario], key: str) -> list[str]:
    words = visit.words
    typed = st.text_input(words("teacher.puzzle-link"), key=f"{key}-link", max_chars=500).strip()
    id = code_in(typed, PUZZLE) or typed
    if puzzle := own.get(id) or all_puzzles().puzzles.linked(id):
        st.text(Task(puzzle).title(visit.words_at))
        return [id]
    if typed:
        st.warning(words("teacher.no-such-puzzle"))
    return []


def _tick(
    visit: Visit, offered: Sequence[Lesson | Scenario], key: str, taken: Container[str]
) -> list[str]:
    words, ticked = visit.words, []
    with st.container(key="class-choices", gap=None):
        for content in offered:
            title = as_text(Task(content).title(visit.words_at))
            address = f"learn?{LESSON}" if isinstance(content, Lesson) else f"puzzles?{PUZZLE}"
            # A plain link opens another tab, so the ticks stay.
            notes = [f"[{words('teacher.look')}]({address}={content.id})"]
            if isinstance(content, Scenario):
                notes.insert(0, as_text(_mark_of(visit, content)))
            if content.id in taken:
                notes.append(words("teacher.is-set"))
            # Not in the label, whose Markdown a screen reader would spell out.
            row = st.container(horizontal=True, vertical_alignment="center", gap=None)
            if row.checkbox(title, key=f"{key}-{content.id}"):
                ticked.append(content.id)
            row.markdown(f":small[{' · '.join(notes)}]", width="content")
    return ticked


def _mark_of(visit: Visit, puzzle: Scenario) -> str:
    """Many puzzles share a title."""
    words = visit.words_at(puzzle.question.table)
    if puzzle.kind == "rule":
        return words.label(puzzle.question.game.contract)
    return words(f"puzzle.kind-{puzzle.kind}")


def _select(label: str, options: Mapping[str, str]) -> str:
    return st.selectbox(label, list(options), format_func=options.__getitem__, filter_mode=None)

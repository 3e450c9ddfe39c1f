"""The ways in which a teacher adds questions to his list."""

from collections.abc import Callable, Iterable
from random import Random

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.imports.codes import LONGEST_LINK
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.learning.course.cell import AskCell
from schafkopf_tutor.learning.course.library import class_lessons, library_of
from schafkopf_tutor.learning.exercises.kinds.multiple_choice import MAX_ANSWER_LENGTH, MAX_WRONG
from schafkopf_tutor.learning.puzzles.collection import puzzles_of
from schafkopf_tutor.learning.room import sources
from schafkopf_tutor.learning.room.links import linked_position
from schafkopf_tutor.learning.room.slide import Slide
from schafkopf_tutor.store.classes import Class, ClassRefusedError
from schafkopf_tutor.store.homework import homework_of
from schafkopf_tutor.store.slides import Slides
from schafkopf_tutor.ui.classes.deal_form import ask_deal
from schafkopf_tutor.ui.classes.pickers import ask_puzzles
from schafkopf_tutor.ui.learn.tracks import track_title
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

Make = Callable[[], Iterable[Slide]]

_ADDED = "room/added"
_MOST_DECISIONS = 8
_LONGEST_TEXT = 300


def offer_to_add(visit: Visit, group: Class, slides: Slides) -> None:
    words = visit.words
    ways = {
        "lesson": _from_lesson,
        "puzzle": _from_puzzle,
        "position": _from_position,
        "deal": _from_deal,
        "typed": _typed,
    }
    st.subheader(words("room.add-title"), anchor=False)
    way = st.segmented_control(
        words("room.add-from"),
        ways,
        format_func=lambda it: words(f"room.from-{it}"),
        default="lesson",
        required=True,
        key="add-from",
        label_visibility="collapsed",
    )
    # The list may be out of sight.
    if count := st.session_state.pop(_ADDED, 0):
        st.toast(words("room.added", count=count), icon=":material/check_circle:")
    make = ways[way](visit, group)
    if st.button(words("room.add"), icon=":material/add:", type="primary", key="add-slides"):
        try:
            with st.spinner(words("room.adding")):
                made = [slide.to_json() for slide in make()]
                slides.add(made)
        except (ClassRefusedError, RuleError) as error:
            st.error(as_text(words.say(error.why)))
        else:
            st.session_state[_ADDED] = len(made)
            st.rerun()


def _from_lesson(visit: Visit, group: Class) -> Make:
    words = visit.words
    lessons = {**class_lessons(visit.progress, group.id), **library_of(visit.progress).lessons}
    titles = {
        id: f"{it.title.worded(words)} · {track_title(words, it.track)}"
        for id, it in lessons.items()
    }
    id = st.selectbox(
        words("room.lesson"), titles, format_func=titles.__getitem__, key="add-lesson"
    )
    lesson, chosen = lessons[id], []
    with st.container(gap=None):
        for cell in sources.asking_cells(lesson):
            label = cell.title.worded(words) if cell.title else words("room.a-question")
            if not isinstance(cell, AskCell):
                label = words("room.from-drill", title=label) if cell.title else words("room.drill")
            if st.checkbox(
                as_text(label), isinstance(cell, AskCell), key=f"add-cell-{id}-{cell.id}"
            ):
                chosen.append(cell)

    def make() -> list[Slide]:
        if not chosen:
            raise sources.refusal("tick-one")
        return [it for cell in chosen for it in sources.cell_slides(lesson, cell, Random())]

    return make


def _from_puzzle(visit: Visit, group: Class) -> Make:
    ids = ask_puzzles(visit, group, "add-puzzle", taken=())

    def make() -> list[Slide]:
        if not ids:
            raise sources.refusal("tick-one")
        puzzles = puzzles_of(visit.progress).puzzles
        return [sources.puzzle_slide(it) for it in map(puzzles.linked, ids) if it]

    return make


def _from_position(visit: Visit, _: Class) -> Make:
    words = visit.words
    st.write(words("room.position-how"))
    st.page_link(page("board"), label=words("room.to-board"), icon=":material/open_in_new:")
    link = st.text_input(words("room.link"), max_chars=LONGEST_LINK, key="add-link").strip()
    return lambda: [sources.position_slide(linked_position(link))]


def _from_deal(visit: Visit, group: Class) -> Make:
    words = visit.words
    st.write(words("room.deal-how"))
    tasks = {it.id: it for it in homework_of(visit.progress, group.id) if it.kind == "deal"}
    titles = {0: words("room.fresh-deal")} | {id: it.item for id, it in tasks.items()}
    arranged: ArrangedDeal | None
    if tasks and (id := st.selectbox(words("room.which-deal"), titles, 0, titles.__getitem__)):
        arranged = ArrangedDeal.from_json(tasks[id].data)
    else:
        arranged = ask_deal(visit, "room", is_played=False)
    count = st.slider(words("room.decisions"), 1, _MOST_DECISIONS, key="add-decisions")

    def make() -> Iterable[Slide]:
        if arranged is None:
            raise sources.refusal("deal-first")
        return sources.deal_slides(Moment(arranged.deal, arranged.seat), count)

    return make


def _typed(visit: Visit, _: Class) -> Make:
    words = visit.words
    text = st.text_input(words("room.typed-text"), max_chars=_LONGEST_TEXT, key="typed-text")
    right = st.text_input(words("room.typed-right"), max_chars=MAX_ANSWER_LENGTH, key="typed-right")
    label, longest = words("room.typed-wrong", most=MAX_WRONG), MAX_WRONG * (MAX_ANSWER_LENGTH + 1)
    lines = st.text_area(label, max_chars=longest, key="typed-wrong").splitlines()
    wrong = [line for line in lines if line.strip()]
    return lambda: [sources.typed_slide(text, right, wrong, visit.language)]

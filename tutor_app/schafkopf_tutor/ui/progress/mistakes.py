"""The commonest kinds of mistake, each with its lesson and the deals in which it was made."""

import streamlit as st

from schafkopf_tutor.games.analysis.phrases import day_name, move_name, when
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.mistakes.examples import Example, examples
from schafkopf_tutor.learning.statistics import trends
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.progress.panels import plot
from schafkopf_tutor.ui.review.links import address_of
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_MOST_KINDS, _AT_ONCE = 4, 5


def show_kinds(visit: Visit, manner: str, is_empty: bool) -> None:
    words = visit.words
    counts = dict(list(visit.games.reviews.kinds_of_mistake(manner).items())[:_MOST_KINDS])
    if not counts:
        st.write(words("progress.kinds-empty" if is_empty else "progress.kinds-none"))
        return
    plot(trends.mistakes_chart(counts, words), words("progress.kinds"))
    lessons = {lesson.id: lesson for lesson in all_lessons()}
    for id, count in counts.items():
        label = words("progress.kind-deals", kind=words(f"progress.kind-{id}"), count=count)
        # Only an open one reads its deals.
        box = st.expander(as_text(label), key=f"kind-{manner}-{id}", on_change="rerun")
        if not box.open:
            continue
        with box.container(gap="xxsmall"):
            _show_deals(visit, manner, id, count)
            if lesson := lessons.get(id):
                title = lesson.title.worded(visit.words_at(lesson.table))
                text = as_text(words("play.to-lesson", title=title))
                lesson_link(lesson, text, ":material/school:")


def _show_deals(visit: Visit, manner: str, lesson: str, count: int) -> None:
    key = f"kind-shown/{manner}/{lesson}"
    most = st.session_state.get(key, _AT_ONCE)
    for example in examples(visit.games.reviews, manner, lesson, most):
        query = address_of(example.deal_key, len(example.puzzle.deal.moves))
        label = as_text(_name(visit, example))
        st.page_link(page("review"), label=label, icon=":material/search:", query_params=query)
    if count > most:
        more, label = {key: most + _AT_ONCE}, visit.words("progress.older")
        st.button(label, f"more-{lesson}", on_click=st.session_state.update, args=[more])


def _name(visit: Visit, example: Example) -> str:
    deal, made = example.puzzle.deal, example.puzzle.made
    view = deal.view(deal.to_move or 0)
    words = visit.words_at(deal.rules, view.seat)
    day = day_name(example.at.astimezone(visit.zone).date(), words)
    game = words.label(deal.contract) if deal.contract else ""
    move = f"{when(view, words)}: {move_name(view, made, words)}"
    return " · ".join(filter(None, (day, game, move)))

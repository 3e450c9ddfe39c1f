"""The next step on the learner's route, and what else there is to do today."""

from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.cards import Cards, parse_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.course.duration import minutes
from schafkopf_tutor.learning.course.routes import Journey, Route, journey
from schafkopf_tutor.learning.course.skills import due_skills, scheduled_skills
from schafkopf_tutor.learning.puzzles.results import todays_puzzle
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.home.goals import CHOOSING
from schafkopf_tutor.ui.home.own_tracks import show_own_tracks
from schafkopf_tutor.ui.home.ways import show_ways
from schafkopf_tutor.ui.learn.links import REVIEW, lesson_link, placement_link
from schafkopf_tutor.ui.learn.tiles import show_lesson_tiles, state_of
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.tiles import fan, tile
from schafkopf_tutor.ui.visit import Visit

_TO_PLAY = parse_cards("GA HU EO")


def show_today(visit: Visit, route: Route) -> None:
    words, way = visit.words, journey(visit.progress, route)
    with st.container(key="felt-next"):
        _next_step(visit, way)
    with st.container(key="grid-today"):
        show_own_tracks(visit)
        _puzzle(visit)
        _reviews(visit)
        _play(visit)
    show_ways(words)
    with st.container(key="route", horizontal=True, vertical_alignment="center"):
        st.header(as_text(words("home.route", title=route.title.worded(words))), anchor=False)
        change = words("home.change")
        st.page_link(
            page("home"), label=change, icon=":material/swap_horiz:", query_params={CHOOSING: "all"}
        )
    with st.container(key="grid-route"):
        show_lesson_tiles(visit, way.steps, way.ahead[0].id if way.ahead else "")
        if route.exam:
            _exam(words, way)


def _exam(words: Wording, way: Journey) -> None:
    with st.container(key="tile-exam"):
        badge = _badge("★", "open" if way.exam_due else "gold")
        note = "" if way.exam_due else words("home.exam-passed")
        show_html(tile(badge, words("home.exam"), words("home.exam-text"), note))
        st.page_link(page("exam"), label=words("home.exam"))


def _next_step(visit: Visit, way: Journey) -> None:
    words = visit.words_at(way.route.rules)
    step = next((step for step in way.steps if not step.is_behind), None)
    if step:
        lesson = step.lesson
        title, text = lesson.title.worded(words), lesson.summary.worded(words)
        _banner(words, way, title, text, lesson.cover or way.route.cover)
    else:
        end = "exam" if way.exam_due else "arrived"
        _banner(words, way, words(f"home.{end}"), words(f"home.{end}-text"), way.route.cover)
    with st.container(key="ways", horizontal=True, vertical_alignment="center"):
        with st.container(key="step", width="content"):
            if step:
                lesson_link(step.lesson, words("home.resume" if step.done else "home.start"))
            elif way.exam_due:
                st.page_link(page("exam"), label=words("home.to-exam"))
            else:
                st.page_link(
                    page("home"), label=words("home.new-goal"), query_params={CHOOSING: "all"}
                )
        # The quiz is offered at the outset; later it is found among the lessons.
        if way.route.placement and way.ahead and len(way.ahead) == len(way.steps):
            placement_link(way.route.placement, words("placement.offer"))
        elif step:
            st.caption(state_of(words, step), width="content")


def _banner(words: Wording, way: Journey, title: str, text: str, cover: Cards) -> None:
    done, total = len(way.steps) - len(way.ahead), len(way.steps)
    marks = (tag("i", css="done" if step.is_behind else "") for step in way.steps)
    key = "home.progress" if way.ahead else "learn.finished"
    count = words(key, done=done, total=total, minutes=minutes(way.ahead))
    show_banner(
        words,
        cover[:5],
        tag("small", words("home.next-step")),
        tag("h1", title),
        tag("p", text),
        tag("div", tag("span", *marks), count, css="marks"),
    )


def _puzzle(visit: Visit) -> None:
    words, today = visit.words, todays_puzzle(visit.progress, visit.today())
    if today.puzzle is None:
        return
    state = "safe" if today.solved else "due" if today.streak else "start"
    streak = f"{today.streak} {words('puzzle.streak', count=today.streak)}" if today.streak else ""
    badge = _badge(str(today.streak or "?"), "gold" if today.solved else "open")
    with st.container(key="tile-puzzle"):
        show_html(tile(badge, words("puzzle.todays"), words(f"puzzle.streak-{state}"), streak))
        st.page_link(page("puzzles"), label=words("puzzle.todays"))


def _reviews(visit: Visit) -> None:
    words, today = visit.words, visit.today()
    if due := due_skills(visit.progress, today):
        first = due[0].lesson
        name = first.title.worded(visit.words_at(first.table))
        text = words("home.due-more" if due[1:] else "home.due", title=name, more=len(due) - 1)
    elif later := scheduled_skills(visit.progress):
        days = (later[0].due - today).days
        text = words("home.due-tomorrow" if days == 1 else "home.due-later", days=days)
    else:
        text = words("home.due-never")
    with st.container(key="tile-review"):
        badge = _badge(str(len(due)), "open") if due else _badge("✓", "calm")
        show_html(tile(badge, words("home.review" if due else "home.nothing-due"), text))
        st.page_link(page("learn"), label=words("home.review"), query_params={REVIEW: "due"})


def _play(visit: Visit) -> None:
    table = last_choice(visit.progress)
    words = visit.words_at(table.rules)
    text = words("home.play-text", bots=table.rules.seats - 1)
    with st.container(key="tile-play"):
        show_html(tile(fan(words, _TO_PLAY), words("home.play"), text, table_title(words, *table)))
        st.page_link(page("play"), label=words("home.play"))


def _badge(figure: str, look: str) -> Element:
    return tag("div", figure, css=f"badge {look}")

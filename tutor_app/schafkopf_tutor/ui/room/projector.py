"""The projector: the slide that is up, or a deal of the duplicate. It shows no pupil's name."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import urlencode, urlsplit
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.comparison import Comparison
from schafkopf_tutor.learning.room.duplicate import with_news
from schafkopf_tutor.learning.room.figure import figure
from schafkopf_tutor.learning.room.scores import hands_scene, nameless_table
from schafkopf_tutor.learning.room.screen import pane, screen
from schafkopf_tutor.learning.room.slide import read_slide
from schafkopf_tutor.learning.room.tally import right_votes
from schafkopf_tutor.shared.html import Content, tag
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.store.classes import Class, Classes, Teacher, pupils_topic, tasks_topic
from schafkopf_tutor.store.duplicates import duplicate_topic, read_duplicate
from schafkopf_tutor.store.slides import Poll, Slides, Stage, current_poll, room_topic, votes_topic
from schafkopf_tutor.ui.address import place_in_address
from schafkopf_tutor.ui.classes.address import join_address
from schafkopf_tutor.ui.invitation import link_for_others, qr_picture
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.room.address import DEAL, DUPLICATE, View, number_in_address, query
from schafkopf_tutor.ui.room.wall import Button, Role, Wall, show_wall
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


@st.fragment
@guarded
def show_projector(visit: Visit, group: Class) -> None:
    """Only the teacher gets buttons."""
    if Classes(visit.progress).with_code(group.code) != group:
        # With a new code, or without this pupil, the page decides anew who may watch.
        st.rerun()
    topics = room_topic, votes_topic, duplicate_topic, pupils_topic, tasks_topic
    follow(*(topic(group.id) for topic in topics))
    words, join = visit.words, _join_figure(visit.words, group)
    is_duplicate = DEAL in st.query_params
    wall = _deal_wall(visit, group) if is_duplicate else _slide_wall(visit, group, join)
    if group.is_teacher:
        back = query(group.id, View.DUPLICATE if is_duplicate else None)
        wall = wall._replace(way_out=f"room?{urlencode(back)}")
    show_wall(wall, join, words)


def _slide_wall(visit: Visit, group: Class, join: Element) -> Wall:
    poll = current_poll(visit.progress.database, group.id)
    wall = _poll_wall(visit, poll) if poll else Wall(group.name, tag("main", join))
    if not group.is_teacher:
        return wall
    slides = Slides(Teacher(visit.progress, group.id))
    return wall._replace(buttons=tuple(_buttons(slides, poll, visit.words)))


def _deal_wall(visit: Visit, group: Class) -> Wall:
    """Only of a deal that nobody in the room has yet to play."""
    database, number = visit.progress.database, place_in_address(DEAL)
    saved = read_duplicate(database, group.id, number_in_address(DUPLICATE))
    comparison = Comparison(with_news(database, saved)) if saved else None
    title = visit.words("duplicate.deal", number=number + 1)
    if comparison is None or number not in comparison.open_to_all:
        return Wall(title, tag("main", pane("text", tag("p", visit.words("duplicate.not-yet")))))
    words = visit.words_at(comparison.programme.rules)
    hands = pane("figure", figure(hands_scene(comparison.programme, number, words), words))
    scores = pane("scores", nameless_table(comparison, number, words))

    def step(to: int, label: str, role: Role) -> Button:
        turn = partial(st.query_params.update, {DEAL: str(to + 1)})
        return Button(f"deal-{to}", words(label), turn, role)

    steps = [step(number - 1, "room.back", "back")] if number else []
    if number + 1 in comparison.open_to_all:
        steps.append(step(number + 1, "duplicate.next-deal", "onward"))
    place = words("room.place", number=number + 1, total=comparison.count)
    return Wall(title, tag("main", hands, scores, css="deal"), place, buttons=steps)


def _join_figure(words: Wording, group: Class) -> Element:
    link = link_for_others(join_address(group))
    if link is None:
        return tag("div", tag("div", words("room.unreachable")), css="join")
    parts = urlsplit(link)
    steps = tag(
        "div",
        tag("b", words("room.scan")),
        tag("span", words("room.or-open", address=f"{parts.netloc}{parts.path}")),
        tag("span", spelled(group.code), css="code"),
    )
    return tag("div", qr_picture(link, words("sharing.qr")), steps, css="join")


def _poll_wall(visit: Visit, poll: Poll) -> Wall:
    slide, stage, count = read_slide(poll.slide.data), poll.slide.stage, poll.votes.total()
    words = visit.words_at(slide.asked.table, slide.asked.learner)
    status: list[Content] = [words("room.answers", count=count)]
    if stage is Stage.OPEN:
        bar = tag("progress", value=str(count), max=str(max(poll.pupils, 1)))
        status = [bar, words("room.answered", count=count, pupils=poll.pupils)]
    elif stage is Stage.SOLVED and count:
        status = [words("room.were-right", right=right_votes(slide, poll.votes), count=count)]
    place = words("room.place", number=poll.number, total=poll.total)
    return Wall(slide.heading(words), screen(slide, stage, poll.votes, words), place, status)


def _buttons(slides: Slides, poll: Poll | None, words: Wording) -> Iterator[Button]:
    if poll is None:
        waiting = (it.id for it in slides.all() if it.stage is not Stage.SOLVED)
        if first := next(waiting, None):
            yield Button("begin", words("room.begin"), partial(slides.show, first), "onward")
        return
    id, stage = poll.slide.id, poll.slide.stage
    at = f"{id}-{stage}"
    if stage is not Stage.OPEN:
        yield Button(f"{at}-again", words("room.ask-again"), partial(slides.ask_again, id))
    back, onward = {
        Stage.OPEN: (partial(slides.show, poll.previous), "room.show-chart"),
        Stage.CHART: (partial(slides.set_stage, id, Stage.OPEN), "room.show-solution"),
        Stage.SOLVED: (
            partial(slides.set_stage, id, Stage.CHART),
            "room.next" if poll.next else "room.finish",
        ),
    }[stage]
    yield Button(f"{at}-back", words("room.back"), back, "back")
    step = partial(slides.show, poll.next)
    if stage is not Stage.SOLVED:
        step = partial(slides.set_stage, id, Stage.CHART if stage is Stage.OPEN else Stage.SOLVED)
    yield Button(f"{at}-onward", words(onward), step, "onward")

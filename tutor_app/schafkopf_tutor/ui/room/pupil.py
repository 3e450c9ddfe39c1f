"""The room on a pupil's phone: the question that is up, and his place in the duplicate."""

import streamlit as st

from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.room.phone import earlier_rows, phone_scene
from schafkopf_tutor.learning.room.slide import read_slide
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.scene import Answer, Scene
from schafkopf_tutor.store.classes import Class, Classes, tasks_topic
from schafkopf_tutor.store.duplicates import duplicate_topic, read_duplicate
from schafkopf_tutor.store.slides import Poll, Stage, cast_vote, current_poll, own_vote, room_topic
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.room.duplicate import show_for_pupil
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import scroll_on_arrival
from schafkopf_tutor.ui.visit import Visit


@st.fragment
@guarded
def show_pupils_room(visit: Visit, group: Class) -> None:
    database = visit.progress.database
    if Classes(visit.progress).with_id(group.id) is None:
        st.rerun()
    follow(room_topic(group.id), duplicate_topic(group.id), tasks_topic(group.id))
    poll, saved = current_poll(database, group.id), read_duplicate(database, group.id)
    with st.container(key="room-question", gap="xsmall"):
        if poll:
            _show_question(visit, group, poll)
        elif saved is None or saved.is_over:
            st.info(visit.words("room.nothing-yet"), icon=":material/hourglass_empty:")
    scroll_on_arrival(f"slide/{poll and poll.slide.id}", "navigation")
    if saved and not (poll and saved.is_over):
        show_for_pupil(visit, group, saved)


def _show_question(visit: Visit, group: Class, poll: Poll) -> None:
    slide, id, stage = read_slide(poll.slide.data), poll.slide.id, poll.slide.stage
    words = visit.words_at(slide.asked.table, slide.asked.learner)
    vote = own_vote(visit.progress, id)

    def answered(answer: Answer) -> None:
        given = None if answer.command is Tool.AGAIN else slide.vote(answer)
        cast_vote(visit.progress, group.id, id, given)

    intro = slide.intro(words) if stage is Stage.OPEN else []
    show_html(tag("div", tag("h2", slide.heading(words)), *intro, css="room-intro"))
    scene = phone_scene(slide, stage, slide.answer(vote) if vote else None, words)
    # A key for each slide, so that a late tap cannot answer the next one.
    show_scene(scene, key=f"slide-{id}", words=words, on_answer=answered)
    if stage is Stage.SOLVED:
        show_position_tools(words, slide.position, key="slide")
    if rows := earlier_rows(slide, words):
        show_scene(Scene(rows=rows), key=f"slide-{id}-earlier", words=words)

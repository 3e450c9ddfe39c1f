"""The teacher's list of questions for the room."""

from urllib.parse import urlencode

import streamlit as st

from schafkopf_tutor.learning.room.slide import read_slide
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class
from schafkopf_tutor.store.slides import SavedSlide, Slides, Stage
from schafkopf_tutor.ui.copy_box import show_copyable
from schafkopf_tutor.ui.invitation import link_for_others, offer_network
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.navigation import leave_soon, page
from schafkopf_tutor.ui.refusals import callback
from schafkopf_tutor.ui.room.address import View, query
from schafkopf_tutor.ui.room.new_slides import offer_to_add
from schafkopf_tutor.ui.visit import Visit


def show_questions(visit: Visit, group: Class, slides: Slides) -> None:
    words, saved = visit.words, slides.all()
    listed, adding = st.columns([1.5, 1], gap="large")
    with adding:
        offer_to_add(visit, group, slides)
    with listed:
        st.subheader(words("room.your-questions"), anchor=False)
        if not saved:
            st.write(words("room.no-questions"))
        with st.container(key="slides", gap=None):
            for number, it in enumerate(saved, start=1):
                _show_line(visit, group, slides, number, it)
        _show_tools(visit, group, slides, saved)


def _show_line(visit: Visit, group: Class, slides: Slides, number: int, saved: SavedSlide) -> None:
    slide, id = read_slide(saved.data), saved.id
    words = visit.words_at(slide.asked.table, slide.asked.learner)
    state = (
        "room.is-up" if saved.is_shown else "room.is-done" if saved.stage is Stage.SOLVED else ""
    )

    def project() -> None:
        slides.show(id)
        leave_soon("room", query(group.id, View.PROJECTOR))

    with st.container(
        key=f"slide-line-{id}", horizontal=True, vertical_alignment="center", gap="xsmall"
    ):
        title = tag("b", f"{number}. {slide.heading(words)}")
        notes = [tag("em", words(state))] if state else []
        show_html(tag("p", title, *notes, tag("small", words.say(slide.asked.prompt()))))
        for name, icon, action in (
            ("project", "play_arrow", callback(project)),
            ("move-up", "arrow_upward", callback(slides.move_up, id)),
            ("remove", "close", callback(slides.remove, id)),
        ):
            st.button(
                words(f"room.{name}", number=number),
                key=f"{name}-{id}",
                icon=f":material/{icon}:",
                type="tertiary",
                on_click=action,
                disabled=name == "move-up" and number == 1,
            )


def _show_tools(visit: Visit, group: Class, slides: Slides, saved: list[SavedSlide]) -> None:
    words, projector = visit.words, query(group.id, View.PROJECTOR)
    with st.container(horizontal=True, vertical_alignment="center"):
        label, icon = words("room.open-projector"), ":material/cast:"
        if st.button(label, icon=icon, type="primary", key="open-projector"):
            st.switch_page(page("room"), query_params=projector)
        if any(it.is_shown for it in saved):
            st.button(
                words("room.take-down"), key="take-down", on_click=callback(slides.show, None)
            )
        if saved:
            with st.popover(words("room.remove-all"), type="tertiary"):
                remove = callback(slides.remove, *(it.id for it in saved))
                st.button(words("room.really-remove-all", count=len(saved)), on_click=remove)
    if link := link_for_others(f"room?{urlencode({**projector, 'code': group.code})}"):
        with st.expander(words("room.other-computer")):
            st.write(words("room.other-computer-how"))
            show_copyable(link, "projector")
    else:
        offer_network(visit, "room")

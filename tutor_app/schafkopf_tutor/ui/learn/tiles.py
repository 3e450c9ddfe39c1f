"""The tiles of the home page and the overview: a fan of cards, a few words, and one link."""

from collections.abc import Iterable
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

import streamlit as st

from schafkopf.cards import Cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.course.duration import minutes
from schafkopf_tutor.course.standing import Standing
from schafkopf_tutor.lookup.entries import pictures
from schafkopf_tutor.tables.sheet.markup import tag
from schafkopf_tutor.ui.learn.links import lesson_link
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_FOLDER = files("schafkopf_tutor.ui.learn")
STYLE = "".join((_FOLDER / name).read_text("utf-8") for name in ("learn.css", "tiles.css"))


def show_html(*parts: Element) -> None:
    st.html("".join(tostring(part, encoding="unicode", method="html") for part in parts))


def fan(words: Wording, cards: Cards) -> Element:
    drawn = pictures(words, cards)
    drawn.attrib.update({"class": "fan", "aria-hidden": "true"})
    for place, image in enumerate(drawn):
        image.set("style", f"--place: {place - (len(cards) - 1) / 2}")
    return drawn


def tile(picture: Element, title: str, text: str, note: str = "") -> Element:
    """Inside a container whose key starts with ``tile-``, all of it becomes the link or button."""
    words = tag("div", tag("b", title), tag("p", text), *[tag("small", note)] * bool(note))
    return tag("div", picture, words, css="tile")


def show_lesson_tiles(visit: Visit, steps: Iterable[Standing], upcoming: str) -> None:
    """For a container whose key starts with ``grid-``. The lesson `upcoming` stands out."""
    for number, step in enumerate(steps, start=1):
        lesson, words = step.lesson, visit.words_at(step.lesson.table)
        look = "next" if lesson.id == upcoming else "behind" if step.is_behind else "ahead"
        title, summary = lesson.title.worded(words), lesson.summary.worded(words)
        with st.container(key=f"tile-{look}-{lesson.id}"):
            cover = fan(words, lesson.cover[:3])
            show_html(tile(cover, f"{number}. {title}", summary, state_of(words, step)))
            lesson_link(lesson, as_text(title))


def state_of(words: Wording, step: Standing) -> str:
    if step.is_behind:
        return words("learn.state-finished" if step.is_finished else "learn.state-skipped")
    if step.done:
        return words("learn.state-resume", done=step.done, total=len(step.lesson.cells))
    return words("learn.state-start", count=step.lesson.exercises, minutes=minutes([step.lesson]))

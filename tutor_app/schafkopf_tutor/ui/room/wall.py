"""The component that fills the projector's whole screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.figure import pictures, style
from schafkopf_tutor.shared.html import Content, tag
from schafkopf_tutor.ui.markup import as_html, source
from schafkopf_tutor.ui.safety import guarded

Role = Literal["onward", "back", ""]

_KEY = "projector"
_mount = st.components.v2.component(
    "projector",
    html=source("room/projector.html"),
    js=source("room/projector.js"),
    css=style() + source("room/projector.css"),
)


class Button(NamedTuple):
    id: str
    """It names the state that it leaves, so that a late press does nothing."""
    label: str
    action: Callable[[], None]
    role: Role = ""
    """Which arrow key, or key of a clicker, presses it."""


class Wall(NamedTuple):
    title: str
    main: Element
    place: str = ""
    """Such as "2 of 7"."""
    status: Sequence[Content] = ()
    buttons: Sequence[Button] = ()
    way_out: str = ""
    """The address to leave for."""


def show_wall(wall: Wall, join: Element, words: Wording) -> None:
    """`join` tells latecomers how to get in."""
    data = wall_data(wall, join, words)
    _mount(key=_KEY, data=data, on_press_change=partial(_pressed, wall.buttons))


def wall_data(wall: Wall, join: Element, words: Wording) -> dict[str, object]:
    """All that the browser gets."""
    tools = (
        tag("button", words("room.join"), popovertarget="join"),
        tag("button", words("room.full-screen"), **{"data-action": "full-screen"}),
        *([tag("a", words("room.leave"), href=wall.way_out)] if wall.way_out else []),
        *(tag("button", it.label, css=it.role, **{"data-action": it.id}) for it in wall.buttons),
    )
    parts = {
        "head": as_html(tag("h1", wall.title), tag("span", wall.place)),
        "stage": as_html(tag("style", pictures(wall.main, words.language)), wall.main),
        "status": as_html(tag("span", *wall.status)),
        "tools": as_html(*tools),
        "join": as_html(join),
    }
    return {"parts": parts, "language": words.language}


@guarded
def _pressed(buttons: Sequence[Button]) -> None:
    for button in buttons:
        if button.id == st.session_state[_KEY].get("press"):
            button.action()

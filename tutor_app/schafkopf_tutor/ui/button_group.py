"""Many buttons as one widget: a widget for each would slow every click on the page."""

from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf_tutor.ui.markup import as_html, source

_mount = st.components.v2.component(
    "button_group", html="<div></div>", js=source("button_group.js"), isolate_styles=False
)


def show_buttons(
    name: str, buttons: Iterable[Element], on_press: Callable[[object], None] = lambda _: None
) -> object:
    """The `value` of the button just pressed, if any. `name` is the group's key and CSS class.

    `on_press` gets that value before the page is drawn again.
    """

    def pressed() -> None:
        on_press(st.session_state[name].get("pressed"))

    data = {"css": name, "html": as_html(*buttons)}
    return _mount(key=name, data=data, on_pressed_change=pressed).get("pressed")

"""Mounts a keypad. Each message holds all that is pressed, so only the latest one matters."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Annotated

import streamlit as st
from pydantic import BaseModel, Field, ValidationError

from schafkopf.art import suit_svg
from schafkopf.art.palette import SUIT_INKS
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.keypad import KeyGroup, Taps
from schafkopf_tutor.ui.markup import source

_mount = st.components.v2.component(
    "keypad", js=source("felt/web/dom.js", "keypad/keypad.js"), css=source("keypad/keypad.css")
)


class Heard(BaseModel):
    id: Annotated[str, Field(pattern=r"^[a-z0-9]{0,32}$")] = ""
    """The browser sends a message again, with the same id, until the page shows it as heard."""
    taps: dict[str, list[str]] | None = None
    is_entered: bool = False


def heard(key: str) -> Heard:
    """The latest message. It outlasts a visit to another page."""
    message: Heard = st.session_state.get(_heard_key(key), Heard())
    return message


def start_afresh(key: str) -> None:
    """After an entry has been dealt with."""
    st.session_state[_heard_key(key)] = Heard(id=heard(key).id)


def show_keypad(
    groups: Sequence[KeyGroup],
    taps: Taps,
    *,
    key: str,
    words: Wording,
    summary: str,
    enter: str = "",
    clear: str = "",
) -> None:
    """Call it inside a fragment. `taps` are pressed at first, and again after each entry.

    `summary` stays in sight beneath the keys. Beside it stands the button `enter`, which sends the
    taps as an entry, or `clear`, which empties the groups that take several keys.
    """
    suits = {key.suit for group in groups for key in group.keys if key.suit is not None}
    data = {
        "key": key,
        "groups": [asdict(group) for group in groups],
        "suits": {
            int(suit): {"svg": suit_svg(suit, words.pattern), "ink": SUIT_INKS[words.pattern][suit]}
            for suit in sorted(suits)
        },
        "taps": taps,
        "heard": heard(key).id,
        "texts": {
            "summary": summary,
            "enter": enter,
            "clear": clear,
            "wait": words("pub.wait"),
            "tooMany": words("pub.too-many"),
        },
        "language": words.language,
    }
    _mount(key=key, data=data, on_message_change=partial(_hear, key))


def _hear(key: str) -> None:
    try:
        message = Heard.model_validate(st.session_state[key].get("message"))
    except ValidationError:
        return
    if message.id != heard(key).id:
        st.session_state[_heard_key(key)] = message


def _heard_key(key: str) -> str:
    return f"{key}/heard"

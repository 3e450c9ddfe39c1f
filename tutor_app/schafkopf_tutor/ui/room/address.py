"""The addresses of the room's parts."""

import re
from enum import StrEnum

import streamlit as st

CLASS, VIEW, CODE, DEAL, DUPLICATE = "class", "view", "code", "deal", "duplicate"
"""The query parameters."""


class View(StrEnum):
    QUESTIONS = "questions"
    WORKSHEET = "worksheet"
    DUPLICATE = "duplicate"
    PROJECTOR = "projector"


def number_in_address(name: str) -> int | None:
    given = st.query_params.get(name, "")
    return int(given) if re.fullmatch(r"[0-9]{1,10}", given) and int(given) < 2**31 else None


def view_in_address() -> View:
    return next((it for it in View if it == st.query_params.get(VIEW)), View.QUESTIONS)


def query(class_id: int, view: View | None = None, **more: object) -> dict[str, str]:
    named = {CLASS: class_id, VIEW: view, **more}
    return {name: str(value) for name, value in named.items() if value is not None}

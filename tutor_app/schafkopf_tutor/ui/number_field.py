"""A field for a whole number. Streamlit's own drops commas and decimals without a word."""

import streamlit as st


def ask_number(label: str, typed: str, key: str, disabled: bool = False) -> str:
    """The text as it was typed, for `read_whole`."""
    # A telephone field is the one that brings up a phone's keypad.
    return st.text_input(
        label,
        typed,
        key=key,
        type="phone",
        icon="",
        placeholder="",
        autocomplete="off",
        disabled=disabled,
    )

"""Styles, scripts and HTML that Streamlit has no element for."""

from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

import streamlit as st


@cache
def source(*paths: str) -> str:
    """The files at `paths` within this package, joined."""
    return "\n".join(files("schafkopf_tutor.ui").joinpath(it).read_text("utf-8") for it in paths)


def use_styles(*paths: str) -> None:
    st.html(f"<style>{source(*paths)}</style>")


def as_html(*parts: Element) -> str:
    return "".join(tostring(part, encoding="unicode", method="html") for part in parts)


def show_html(*parts: Element) -> None:
    st.html(as_html(*parts))

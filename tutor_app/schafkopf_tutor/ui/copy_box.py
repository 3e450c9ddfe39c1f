"""A text with a button that copies it, also on a phone and in a classroom's network."""

import streamlit as st

# Streamlit shows the button only under a mouse, and then on top of the text.
_STYLE = """[class*="st-key-copy-"] pre { padding-right: 3rem; user-select: all; }
[class*="st-key-copy-"] pre ~ div { opacity: 1; visibility: visible; }"""
# Over plain HTTP, browsers offer only the old way of copying.
_SCRIPT = """navigator.clipboard ??= {async writeText(text) {
const shown = [...document.querySelectorAll("code")].find(it => it.textContent === text);
getSelection().selectAllChildren(shown);
if (!document.execCommand("copy")) throw new Error("not copied");
}}"""


def show_copyable(text: str, name: str) -> None:
    with st.container(key=f"copy-{name}", gap=None):
        st.html(f"<style>{_STYLE}</style>")
        st.code(text, None, wrap_lines=True)
        st.html(f"<script>{_SCRIPT}</script>", unsafe_allow_javascript=True)

"""Scrolling, which Streamlit leaves where it was even when the whole view changes."""

import json
from typing import NoReturn

import streamlit as st

_DUE, _SHOWN, _COUNT = "scroll/due", "scroll/shown", "scroll/count"
_NAMES = """const main = document.querySelector('[data-testid="stMain"]');
const target = () => document.querySelector(%s);
const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";"""
# Tables above the target get their height a moment later, so it is aimed at more than once,
# but never from under the learner's finger.
_ARRIVE = """const aim = () => target()?.scrollIntoView({block: "start", behavior: "instant"});
const timers = [50, 400, 1000].map((delay) => setTimeout(aim, delay));
for (const input of ["pointerdown", "wheel"])
addEventListener(input, () => timers.slice(1).forEach(clearTimeout), {once: true});"""
_PEEK = """setTimeout(() => {
const top = target()?.getBoundingClientRect().top ?? 0;
main.scrollBy({top: Math.max(0, top + Math.min(170, innerHeight / 4) - innerHeight), behavior});
}, 500)"""
_FIT = """let aim = null;
for (const delay of [50, 400, 1000]) setTimeout(() => {
const hasScrolled = aim !== null && Math.abs(main.scrollTop - aim) > 1;
if (hasScrolled || !target()) return;
const {top} = (target().querySelector("h1") ?? target()).getBoundingClientRect();
const {bottom} = target().getBoundingClientRect();
main.scrollBy(0, Math.min(top, bottom - innerHeight));
aim = main.scrollTop;
}, delay)"""
_REVEAL = """setTimeout(() => target()?.scrollIntoView({block: "nearest", behavior}), 250)"""


def rerun_from_top() -> NoReturn:
    st.session_state[_DUE] = True
    st.rerun()


def scroll_if_due() -> None:
    """Call this last, so that no other element changes its place."""
    if st.session_state.pop(_DUE, False):
        _run("main.scrollTo(0, 0)", "navigation")


def scroll_on_arrival(view: str, key: str = "navigation") -> None:
    """Bring the container `key` to the top, once, when `view` replaces another."""
    if st.session_state.get(_SHOWN) != view:
        st.session_state[_SHOWN] = view
        _run(_ARRIVE, key)


def scroll_again() -> None:
    st.session_state.pop(_SHOWN, None)


def scroll_to_fit(key: str) -> None:
    """Go to the top, or just low enough to show the end of `key`, but never past its title."""
    _run(_FIT, key)


def peek_at(key: str) -> None:
    """Show just how the container `key` begins, so that the reply above it stays in sight."""
    _run(_PEEK, key)


def reveal(key: str) -> None:
    _run(_REVEAL, key)


def _run(script: str, key: str) -> None:
    # The browser runs a script again only if its text has changed.
    count = st.session_state[_COUNT] = st.session_state.get(_COUNT, 0) + 1
    names = _NAMES % json.dumps(f".st-key-{key}")
    # A page that has scrolled before the count began was reconnected, and stays where it is.
    script = f"if ({count} > 1 || !window.hasScrolled) {{ {names} {script} }}"
    with st.container(key="scroller"):
        st.html(
            f"<script>{script} window.hasScrolled = true</script>", unsafe_allow_javascript=True
        )

"""Links to lessons and to terms, and scrolling within a lesson."""

import json
from importlib.resources import files

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.ui.navigation import page

LESSON, REVIEW, PLACEMENT = "lesson", "review", "placement"
"""The query parameters."""
_SHOWN = "learn/shown"
# Tables above the target get their height a moment later, so it is aimed at more than once.
_SCROLL = """<script>for (const delay of [50, 400, 1000]) setTimeout(() => document
.querySelector(%s)?.scrollIntoView({block: "start", behavior: "instant"}), delay)</script>"""
# Just far enough to show how the target begins, so that the reply above it stays in sight.
_PEEK = """<script>setTimeout(() => {
const top = document.querySelector(%s)?.getBoundingClientRect().top ?? 0;
const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
document.querySelector('[data-testid="stMain"]')
.scrollBy({top: Math.max(0, top + Math.min(170, innerHeight / 4) - innerHeight), behavior});
}, 500)</script>"""
_mount_terms = st.components.v2.component(
    "term_popover",
    js=(files("schafkopf_tutor.ui.learn") / "terms.js").read_text("utf-8"),
    isolate_styles=False,
)


def explain_terms(words: Wording) -> None:
    """A click on a linked term then shows its explanation in place."""
    _mount_terms(key="terms", data={"more": words("learn.to-glossary")})


def lesson_link(lesson: Lesson, label: str, icon: str | None = None) -> None:
    st.page_link(page("learn"), label=label, icon=icon, query_params={LESSON: lesson.id})


def placement_link(track: str, label: str) -> None:
    st.page_link(
        page("learn"), label=label, icon=":material/quiz:", query_params={PLACEMENT: track}
    )


def scroll_on_arrival(view: str, key: str) -> None:
    """Bring the container `key` into sight, once, when `view` replaces another."""
    if st.session_state.get(_SHOWN) != view:
        st.session_state[_SHOWN] = view
        _run(_SCROLL, key)


def peek_at(key: str) -> None:
    """Show the beginning of the container `key`, which may have appeared below the screen."""
    _run(_PEEK, key)


def _run(script: str, key: str) -> None:
    with st.container(key="scroller"):
        st.html(script % json.dumps(f".st-key-{key}"), unsafe_allow_javascript=True)


def scroll_again() -> None:
    st.session_state.pop(_SHOWN, None)

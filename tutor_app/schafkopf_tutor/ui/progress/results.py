"""What the learner's games add up to: loss, mistakes, results and the shuffle."""

from collections import Counter

import streamlit as st

from schafkopf.text.formats import number
from schafkopf_tutor.learning.statistics import totals, trends
from schafkopf_tutor.ui.progress.mistakes import show_kinds
from schafkopf_tutor.ui.progress.panels import panel, plot
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

_MANNERS = ("unaided", "helped", "brought")
_MOST_RECORDS = 7


@st.fragment
@guarded
def show_playing(visit: Visit, counts: Counter[str]) -> None:
    """`counts` are those of the deals in each manner."""
    words = visit.words
    st.header(words("progress.playing"), anchor=False)
    manner = st.segmented_control(
        words("progress.manner"),
        _MANNERS,
        default=next((it for it in _MANNERS if counts[it]), _MANNERS[0]),
        required=True,
        format_func=lambda name: f"{words(f'progress.{name}')} ({counts[name]})",
        label_visibility="collapsed",
    )
    st.caption(words(f"progress.{manner}-means"))
    (first, second), (third, fourth) = st.columns(2), st.columns(2)
    with panel(first, "loss", words("progress.loss")):
        _loss(visit, manner)
    with panel(second, "kinds", words("progress.kinds")):
        show_kinds(visit, manner, is_empty=not counts[manner])
    with panel(third, "results", words("progress.results")):
        _results(visit, manner)
    with panel(fourth, "trumps", words("progress.trumps")):
        _trumps(visit)


def _loss(visit: Visit, manner: str) -> None:
    words = visit.words
    if found := totals.stretches(visit.games.reviews, manner):
        plot(trends.loss_chart(found, words, visit.zone), words("progress.loss"))
    st.write(words("progress.loss-means" if found else "progress.loss-empty"))


def _results(visit: Visit, manner: str) -> None:
    words = visit.words
    if found := totals.records(visit.games.reviews, manner):
        with st.container(height=340 if found[_MOST_RECORDS:] else "content", border=False):
            plot(trends.results_chart(found, words), words("progress.results"))
    else:
        st.write(words("progress.results-empty"))


def _trumps(visit: Visit) -> None:
    words = visit.words
    packs = {
        words("progress.pack", hand=it.hand, deck=it.deck): it
        for it in totals.dealt_trumps(visit.games.reviews)
    }
    if not packs:
        st.write(words("progress.trumps-empty"))
        return
    name = next(iter(packs))
    if len(packs) > 1:
        label = words("progress.trumps")
        name = st.pills(label, packs, default=name, required=True, label_visibility="collapsed")
    dealt = packs[name]
    plot(trends.trumps_chart(dealt, words), words("progress.trumps"))
    mean, expected = (number(float(it), words.language, 2) for it in (dealt.mean, dealt.expected))
    verdict = words("progress.trumps-ordinary" if dealt.is_ordinary else "progress.trumps-rare")
    st.write(
        words("progress.trumps-means", count=dealt.hands, mean=mean, expected=expected), verdict
    )

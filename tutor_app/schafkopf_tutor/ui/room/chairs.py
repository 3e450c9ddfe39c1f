"""Who sits where in a duplicate. The teacher seats the pupils, or they seat themselves."""

from collections.abc import Iterator
from random import SystemRandom
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.comparison import Comparison
from schafkopf_tutor.learning.room.duplicate import random_seating
from schafkopf_tutor.learning.room.scores import chair_name, party_name
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.store.classes import Class, Pupil, Teacher
from schafkopf_tutor.store.duplicates import MOST_PARTIES, Chair, Duplicates, take_chair
from schafkopf_tutor.ui.button_group import show_buttons
from schafkopf_tutor.ui.refusals import callback
from schafkopf_tutor.ui.visit import Visit

_NEXT = "next-to-seat"


def offer_chairs(visit: Visit, group: Class, comparison: Comparison) -> None:
    """For a pupil: a tap on a free chair seats him, and one on his own frees it."""
    saved = comparison.saved
    own = saved.chair_of(visit.progress.learner)
    st.write(visit.words("duplicate.wait-for-start" if own else "duplicate.take-a-chair"))
    parties = [it for it in _parties(comparison) if it not in saved.started]
    offered = {it for it in _chairs(comparison, parties) if it == own or it not in saved.sitters}

    def pressed(value: object) -> None:
        for chair in (it for it in offered if _value(it) == value):
            wish = None if chair == own else chair
            callback(take_chair, visit.progress, group.id, saved.id, wish)()

    cards = (_card(visit.words, comparison, it, offered, own) for it in parties)
    show_buttons("parties", cards, pressed)


def offer_random_seating(visit: Visit, teacher: Teacher, comparison: Comparison) -> None:
    words, seats = visit.words, comparison.programme.rules.seats
    names = {it.learner: it.name for it in _unseated(teacher, comparison)}
    if not names:
        return
    with st.expander(words("duplicate.unseated", count=len(names)), not comparison.saved.started):
        st.write(words("duplicate.seating-how"))
        row = st.container(horizontal=True, vertical_alignment="bottom")
        absent = row.multiselect(
            words("duplicate.absent"),
            names,
            format_func=names.__getitem__,
            placeholder="",
            key="absent",
        )
        together = row.selectbox(words("duplicate.together"), range(seats, 0, -1), width=170)

        def seat_all() -> None:
            present = [it for it in names if it not in absent]
            wishes = random_seating(comparison.saved, present, together, SystemRandom())
            Duplicates(teacher).seat(comparison.saved.id, wishes)

        label, icon = words("duplicate.seat-at-random"), ":material/shuffle:"
        row.button(label, icon=icon, key="seat-at-random", on_click=callback(seat_all))
        label = words("duplicate.next-to-seat")
        st.selectbox(label, names, format_func=names.__getitem__, key=_NEXT, width=320)


def show_parties(visit: Visit, teacher: Teacher, comparison: Comparison) -> None:
    """For the teacher: a tap on a free chair seats the chosen pupil, one on a name frees it."""
    saved, waiting = comparison.saved, _unseated(teacher, comparison)
    parties = _parties(comparison) if waiting else sorted({*saved.started, *saved.waiting})
    chairs = _chairs(comparison, [it for it in parties if it not in saved.started])
    offered = {it for it in chairs if waiting or it in saved.sitters}

    def pressed(value: object) -> None:
        for chair in (it for it in offered if _value(it) == value):
            sitter = saved.sitters.get(chair)
            wish = (sitter.learner, None) if sitter else (st.session_state[_NEXT], chair)
            callback(Duplicates(teacher).seat, saved.id, [wish])()

    if not (parties or waiting):
        st.info(visit.words("duplicate.no-pupils"))
    show_buttons(
        "parties", (_card(visit.words, comparison, it, offered) for it in parties), pressed
    )


def _unseated(teacher: Teacher, comparison: Comparison) -> list[Pupil]:
    return [it for it in teacher.pupils() if comparison.saved.chair_of(it.learner) is None]


def _parties(comparison: Comparison) -> list[int]:
    """Those in use, and one that is empty."""
    used = {*comparison.saved.started, *comparison.saved.waiting}
    empty = [it for it in range(1, MOST_PARTIES + 1) if it not in used]
    return sorted({*used, *empty[:1]})


def _chairs(comparison: Comparison, parties: list[int]) -> Iterator[Chair]:
    players = range(comparison.programme.rules.seats)
    return (Chair(party, player) for party in parties for player in players)


def _value(chair: Chair) -> str:
    return f"{chair.party}-{chair.player}"


def _card(
    words: Wording,
    comparison: Comparison,
    party: int,
    offered: set[Chair],
    own: Chair | None = None,
) -> Element:
    is_started = party in comparison.saved.started

    def line(chair: Chair) -> Element:
        sitter = comparison.saved.sitters.get(chair)
        free = words("duplicate.free" if chair in offered else "duplicate.bot")
        parts = tag("small", chair_name(words, chair.player)), " ", sitter.name if sitter else free
        css = "own" if chair == own else "taken" if sitter else "free"
        if chair in offered:
            return tag("button", *parts, css=css, value=_value(chair), type="button")
        return tag("p", *parts, css=css)

    done = words("duplicate.done", done=comparison.finished_by(party), total=comparison.count)
    head = tag("h4", party_name(words, party), " ", tag("small", done if is_started else ""))
    return tag("section", head, *map(line, _chairs(comparison, [party])))

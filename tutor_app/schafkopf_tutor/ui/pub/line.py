"""The keys for one line of a score sheet, with the bill that they would write."""

from typing import NamedTuple

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.games.pub.evening import Evening, Line
from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.games.pub.line_keys import first_taps, line_keys, line_of
from schafkopf_tutor.games.pub.sheet_html import preview, seated
from schafkopf_tutor.shared.keypad import read_taps
from schafkopf_tutor.shared.scene import Message, Scene
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.keypad import heard, show_keypad, start_afresh
from schafkopf_tutor.ui.pub.evenings import EVENING
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_UNSAVED = "unsaved"


class Place(NamedTuple):
    """Where a line goes: instead of another, before another, or at the end."""

    evening: str
    line: str = ""
    before: str = ""

    @property
    def key(self) -> str:
        return f"line-{self.evening}-{self.line}-{self.before}"


@st.fragment
@guarded
def ask_line(visit: Visit, place: Place) -> None:
    evening = Evenings(visit.progress).get(place.evening)
    if evening is None:
        st.rerun()
    words, message = visit.words_at(evening.rules), heard(place.key)
    groups = line_keys(evening, words)
    taps = message.taps or first_taps(evening, evening.line(place.line))
    pressed = read_taps(groups, taps)
    # With the message's id, a line that is sent again after a lost connection is written once.
    line = line_of(place.line or message.id or _UNSAVED, pressed) if pressed else None
    try:
        if message.is_entered:
            _save(visit, place, line)
        summary, scene = _outlook(visit, place, evening, line) if line else ("", Scene())
    except RuleError as error:
        # The keys stay, since a reload would only bring the refused taps back.
        summary, scene = words.say(error.why), Scene()
        if message.is_entered:
            start_afresh(place.key)
            st.error(as_text(summary))
    enter = words("evening.correct" if place.line else "evening.enter")
    show_keypad(groups, taps, key=place.key, words=words, summary=summary, enter=enter)
    with st.container(key="answer"):
        show_scene(scene, key="bill", words=words)


def _save(visit: Visit, place: Place, line: Line | None) -> None:
    if line:
        evenings = Evenings(visit.progress)
        evenings.change(place.evening, lambda it: it.with_line(line, place.before), visit.now())
    start_afresh(place.key)
    if place.line or place.before:
        st.query_params.from_dict({EVENING: place.evening})
    # The standings and the sheet lie outside this fragment.
    st.rerun()


def _outlook(visit: Visit, place: Place, evening: Evening, line: Line) -> tuple[str, Scene]:
    row = next(it for it in evening.with_line(line, place.before).sheet if it.line.id == line.id)
    words = seated(visit.words_at(evening.rules), evening, row)
    notes = tuple(Message(words.say(note)) for note in row.bill.notes)
    sheets = (bill_sheet(row.bill, words),) if row.bill.lines else ()
    return preview(evening, row, words), Scene(messages=notes, sheets=sheets)

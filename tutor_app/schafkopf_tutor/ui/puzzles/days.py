"""The streak, and the last weeks as a calendar whose days can be opened."""

from datetime import date, timedelta
from xml.etree.ElementTree import Element

import streamlit as st

from schafkopf.text.formats import weekday_abbreviations
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import day_name
from schafkopf_tutor.learning.puzzles.links import DAY, GAME, Opened
from schafkopf_tutor.learning.puzzles.results import Standing
from schafkopf_tutor.learning.puzzles.schedule import WEEK
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.button_group import show_buttons
from schafkopf_tutor.ui.puzzles.address import go_to
from schafkopf_tutor.ui.visit import Visit

_WEEKS = 5
_SOLVED = ("on-time", "late")


def show_days(visit: Visit, standing: Standing, opened: Opened) -> None:
    words, today = visit.words, visit.today()
    st.html(_streak(words, standing, today))
    names = "".join(f"<span>{name}</span>" for name in weekday_abbreviations(words.language))
    st.html(f'<p class="recent">{words("puzzle.recent")}</p><div class="weekdays">{names}</div>')
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS - 1)
    days = [first + timedelta(days=number) for number in range(_WEEKS * WEEK)]
    buttons = (_day(words, day, standing.day_state(day), today, opened.day) for day in days)
    pressed = show_buttons("calendar", buttons)
    for day in days:
        if pressed == str(day) and day <= today:
            go_to({GAME: opened.game} | ({} if day == today else {DAY: str(day)}))
    legend = (f'<span class="{it}">{words(f"puzzle.day-{it}")}</span>' for it in _SOLVED)
    st.html(f'<p class="legend">{"".join(legend)}</p>')
    st.caption(words("puzzle.streak-rule"))


def _day(words: Wording, day: date, state: str, today: date, shown: date | None) -> Element:
    spoken = day_name(day, words)
    if state in _SOLVED:
        spoken += f", {words(f'puzzle.day-{state}')}"
    attributes = {"value": str(day), "aria-label": spoken} | (
        {"disabled": ""} if day > today else {}
    )
    looks = f"{state}{' today' if day == today else ''}{' shown' if day == shown else ''}"
    return tag("button", str(day.day), css=looks, **attributes)


def _streak(words: Wording, standing: Standing, today: date) -> str:
    streak, best = standing.streak(today), standing.best_streak
    state = "safe" if standing.day_state(today) == "on-time" else "due" if streak else "start"
    record = words("puzzle.streak-best", count=best) if best > streak else ""
    return f"""
        <div class="streak {state}" data-streak="{streak}">
          <b class="figure">{streak}</b>
          <p><b>{words("puzzle.streak", count=streak)}</b><br>
          {words(f"puzzle.streak-{state}")} {record}</p>
        </div>"""

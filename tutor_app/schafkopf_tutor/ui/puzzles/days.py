"""The streak, and the last weeks as a calendar whose days can be opened."""

from datetime import date, timedelta

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.puzzles.links import DAY, GAME, Opened
from schafkopf_tutor.puzzles.schedule import WEEK
from schafkopf_tutor.puzzles.standing import Standing
from schafkopf_tutor.ui.puzzles.going import go_to
from schafkopf_tutor.ui.visit import Visit

_WEEKS = 5


def show_days(visit: Visit, standing: Standing, opened: Opened) -> None:
    words, today, shown = visit.words, visit.today(), opened.day
    st.html(_streak(words, standing, today))
    names = "".join(f"<span>{words(f'puzzle.weekday-{n}')[:2]}</span>" for n in range(WEEK))
    st.html(f'<p class="recent">{words("puzzle.recent")}</p><div class="weekdays">{names}</div>')
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS - 1)
    with st.container(key="calendar"):
        for day in (first + timedelta(days=number) for number in range(_WEEKS * WEEK)):
            state = standing.day_state(day)
            key = f"day-{day}-{state}{'-today' * (day == today)}{'-shown' * (day == shown)}"
            if st.button(str(day.day), key=key, disabled=day > today, width="stretch"):
                go_to({GAME: opened.game} | ({} if day == today else {DAY: str(day)}))
    legend = (
        f'<span class="{it}">{words(f"puzzle.day-{it}")}</span>' for it in ("on-time", "late")
    )
    st.html(f'<p class="legend">{"".join(legend)}</p>')
    st.caption(words("puzzle.streak-rule"))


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

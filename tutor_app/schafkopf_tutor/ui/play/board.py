"""The running deal on a page, for a match and for practice."""

from dataclasses import replace
from random import SystemRandom

import streamlit as st

from schafkopf.rules.deal import Deal
from schafkopf.text.wording import Wording
from schafkopf_tutor.play import commands, recap
from schafkopf_tutor.play.plan import Mode, Plan
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.settlement import score_sheet
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.progress.games import DealKey
from schafkopf_tutor.review.backlog import BACKLOG
from schafkopf_tutor.scene import Answer, Choice, Scene
from schafkopf_tutor.ui.play.lessons import leave_for_lesson, note_slip, want_lesson, with_link
from schafkopf_tutor.ui.preferences import setting_switch
from schafkopf_tutor.ui.review.links import leave_for_review, want_review
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.sharing import show_sharing
from schafkopf_tutor.ui.table import show_table
from schafkopf_tutor.ui.visit import Visit, current_visit

_REVIEW = "review"


def begin(visit: Visit, sitting: Sitting) -> None:
    st.session_state[_key(sitting.plan.mode)] = Session.begin(visit.games, sitting, visit.now)


def start_practice(
    visit: Visit, deal: Deal, *, seat: int, table_name: str, open_hands: bool, watch: bool
) -> None:
    choices = {"seat": seat, "bots": visit.settings.bots, "open_hands": open_hands, "watch": watch}
    plan = Plan.at("practice", deal.rules, table_name, **choices)
    begin(visit, Sitting.start(plan, deal))


def has_sitting(visit: Visit, mode: Mode) -> bool:
    return visit.games.latest(mode) is not None


def current_session(visit: Visit, mode: Mode) -> Session | None:
    """The newest sitting, read again if another tab has changed it."""
    latest = visit.games.latest(mode)
    if latest is None:
        return None
    session: Session | None = st.session_state.get(_key(mode))
    if session is None or (session.id, session.revision) != latest:
        session = st.session_state[_key(mode)] = Session.resume(visit.games, latest[0], visit.now)
    return session


def show_board(visit: Visit, mode: Mode) -> None:
    _board(mode)


@st.fragment
@guarded
def _board(mode: Mode) -> None:
    leave_for_lesson()
    leave_for_review()
    visit = current_visit()
    session = current_session(visit, mode)
    if session is None:
        return
    if visit.settings.always_hint:
        session.keep_hint_open()
    sitting = session.sitting
    words = visit.words_at(sitting.plan.rules, sitting.seat)
    *lead_in, scene = session.take_scenes(words, visit.settings.pace)
    if sitting.deal.is_over:
        BACKLOG.catch_up(visit.games)
        scene = replace(scene, choices=(*scene.choices, Choice(_REVIEW, words("replay.open"))))
    show_table(
        with_link(scene, session, words),
        key=f"board-{mode}",
        words=words,
        on_answer=lambda answer: _answer(visit, session, answer),
        lead_in=lead_in,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        panel = _panel_choice(sitting, words)
        if not sitting.plan.watch:
            setting_switch(visit, "always_hint", words("play.always-hint"))
            setting_switch(visit, "guard", words("coach.guard"))
    if panel == "share":
        with st.container(key="reading"):
            show_sharing(visit, sitting.deal, sitting.seat)
    else:
        _looking_back(panel, sitting, words)


def _answer(visit: Visit, session: Session, answer: Answer) -> None:
    if answer.choice and answer.choice.startswith(commands.LESSON):
        want_lesson(answer.choice.removeprefix(commands.LESSON))
        return
    if answer.choice == _REVIEW:
        want_review(DealKey(session.id, session.sitting.number))
        return
    session.answer(answer, SystemRandom(), visit.settings.guard)
    note_slip(visit, session)


def _panel_choice(sitting: Sitting, words: Wording) -> str | None:
    """One panel at a time, and only when it is open: each is a table with many cards."""
    is_over = sitting.deal.is_over
    panels = ["tricks", *["score-sheet"] * (sitting.plan.mode == "match" and not is_over)]
    panels += ["reasons", "hands", "share"] if is_over else ["known"]
    panel = st.pills(
        words("play.look-back"),
        panels,
        format_func=lambda name: words("replay.share" if name == "share" else f"play.{name}"),
        key="look-back",
        label_visibility="collapsed",
    )
    return panel if panel in panels else None


def _looking_back(panel: str | None, sitting: Sitting, words: Wording) -> None:
    with st.container(key="reading"):
        if panel == "tricks" and not sitting.view.tricks:
            st.caption(words("play.no-tricks"))
        elif panel and (scene := _panel(panel, sitting, words)):
            show_table(scene, key="looking-back", words=words)
    if sitting.deal.is_over and sitting.deal.setup.seed is not None:
        st.caption(words("play.seed", seed=sitting.deal.setup.seed, seat=sitting.seat + 1))


def _panel(name: str, sitting: Sitting, words: Wording) -> Scene | None:
    if name == "tricks":
        return recap.trick_history(sitting.view, words)
    if name == "known":
        return recap.what_is_known(sitting.view, words)
    if name == "score-sheet":
        return Scene(sheets=(score_sheet(sitting, words),))
    if name == "hands":
        return recap.dealt_hands(sitting.deal, words)
    parts = dict(recap.real_reasons(sitting.current, words))
    first = next(iter(parts), None)
    part = st.segmented_control(words("play.which-trick"), parts, default=first, required=True)
    return parts.get(part or "")


def _key(mode: Mode) -> str:
    return f"session-{mode}"

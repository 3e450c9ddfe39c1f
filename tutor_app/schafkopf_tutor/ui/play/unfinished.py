"""The list of sittings that wait to be taken up again."""

from collections.abc import Callable, Iterable
from itertools import islice

import streamlit as st

from schafkopf_tutor.games.analysis.phrases import day_name
from schafkopf_tutor.games.play.agreement import Mode
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.lobby import Unfinished
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.ui.play.lobby import lobby
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import rerun_from_top
from schafkopf_tutor.ui.visit import Visit

_AT_ONCE = 4


def show_unfinished(
    visit: Visit,
    mode: Mode,
    waiting: Iterable[Unfinished],
    standing: Callable[[Controller], str],
    on_resume: Callable[[], None] | None = None,
) -> None:
    """`standing` says in one line how far a sitting has got."""
    words, key = visit.words, f"unfinished/{mode}"
    most = st.session_state.get(key, _AT_ONCE)
    found = list(islice(waiting, most + 1))
    if not found:
        return
    with st.container(key="unfinished", gap="xsmall"):
        st.subheader(words(f"unfinished.{mode}"), anchor=False)
        for it in found[:most]:
            if _row(visit, it, standing(it.controller)):
                lobby(visit, mode).take_up(it.controller.id)
                if on_resume:
                    on_resume()
                rerun_from_top()
        if found[most:]:
            label, more = words("unfinished.more"), {key: most + 2 * _AT_ONCE}
            st.button(label, type="tertiary", on_click=st.session_state.update, args=[more])


def _row(visit: Visit, unfinished: Unfinished, standing: str) -> bool:
    """True if the learner wants to go on with this one."""
    words, controller = visit.words, unfinished.controller
    agreement, day = (
        controller.sitting.agreement,
        unfinished.played_at.astimezone(visit.zone).date(),
    )
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key=f"unfinished-text-{controller.id}", gap=None):
            st.markdown(f"**{as_text(table_title(words, agreement.table_name, agreement.rules))}**")
            st.caption(as_text(f"{standing} · {day_name(day, words)}"))
        icon = ":material/play_arrow:"
        is_wanted = st.button(words("unfinished.go-on"), icon=icon, key=f"go-on-{controller.id}")
        with st.popover(
            words("unfinished.give-up"), type="tertiary", key=f"asking-{controller.id}"
        ):
            st.markdown(words(f"unfinished.give-up-{agreement.mode}"))
            st.button(
                words("unfinished.confirm"),
                key=f"give-up-{controller.id}",
                on_click=guarded(lambda: lobby(visit, agreement.mode).give_up(controller)),
            )
    return is_wanted

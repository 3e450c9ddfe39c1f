"""What can be opened beneath the table: earlier tricks, the count, the score, the hands."""

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import recap
from schafkopf_tutor.games.play.settlement import score_sheet
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.shared.scene import Scene
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.play.rules import show_rules
from schafkopf_tutor.ui.scroll import reveal
from schafkopf_tutor.ui.share_links import show_sharing
from schafkopf_tutor.ui.visit import Visit

_CHANGED = "look-back/changed"


def show_panels(visit: Visit, sitting: Sitting, words: Wording) -> None:
    """One panel at a time, and only when it is open: each is a table with many cards."""
    with st.container(key="panels"):
        if panel := _choose(sitting, words):
            _show(visit, panel, sitting, words)
        if st.session_state.pop(_CHANGED, False) and panel:
            reveal("panels")
    if sitting.deal.is_over and sitting.deal.setup.seed is not None:
        st.caption(words("play.seed", seed=sitting.deal.setup.seed, seat=sitting.seat + 1))


def _choose(sitting: Sitting, words: Wording) -> str | None:
    is_over = sitting.deal.is_over
    panels = ["tricks"]
    if sitting.agreement.is_match and not is_over:
        panels.append("score-sheet")
    if is_over:
        panels += ["reasons", "hands", "share"]
    elif sitting.has_hints:
        panels.append("known")
    panels.append("rules")
    panel = st.pills(
        words("play.look-back"),
        panels,
        format_func=lambda name: words("replay.share" if name == "share" else f"play.{name}"),
        key="look-back",
        on_change=lambda: st.session_state.update({_CHANGED: True}),
        wrap=True,
        label_visibility="collapsed",
    )
    return panel if panel in panels else None


def _show(visit: Visit, panel: str, sitting: Sitting, words: Wording) -> None:
    with st.container(key="reading"):
        if panel == "share":
            show_sharing(visit, sitting.deal, sitting.seat)
        elif panel == "rules":
            show_rules(words, sitting.agreement)
        elif panel == "tricks" and not sitting.view.tricks:
            st.caption(words("play.no-tricks"))
        elif scene := _panel(panel, sitting, words):
            show_scene(scene, key="looking-back", words=words)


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

"""What can I bid?"""

from dataclasses import replace

import streamlit as st

from schafkopf.coach import has_failed, is_ready, warm_up
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.pub.bids import TappedHand, advice, advice_scene, hand_keys, headline
from schafkopf_tutor.shared.keypad import read_taps
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.keypad import heard, show_keypad
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.pub.heading import show_heading
from schafkopf_tutor.ui.review.delay import await_coach
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("pub/pub.css")
    with st.container(key="pub"):
        _hand(visit, show_heading(visit, "pub.bid-title"))
    warm_up()


@st.fragment
@guarded
def _hand(visit: Visit, rules: Rules) -> None:
    words, key = visit.words_at(rules), f"hand-{rules.family}-{rules.hand_size}"
    groups, taps = hand_keys(rules, words), heard(key).taps or {}
    pressed, clear = read_taps(groups, taps), words("pub.next-hand")
    if pressed is None:
        show_keypad(groups, taps, key=key, words=words, summary="", clear=clear)
        return
    tapped, is_warming = TappedHand.of(rules, pressed), not (is_ready() or has_failed())
    names = tuple(words("pub.seat-name", number=seat + 1) for seat in range(rules.seats))
    words, states = replace(words, names=names, me=tapped.seat), advice(tapped)
    show_keypad(groups, taps, key=key, words=words, summary=headline(states, words), clear=clear)
    with st.container(key="answer"):
        show_scene(advice_scene(tapped, states, words), key="advice", words=words)
        if is_warming:
            await_coach(words, words("pub.warming"))
        show_position_tools(words, Moment(tapped.deal, tapped.seat), key="bid")

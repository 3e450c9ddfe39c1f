"""What does it cost?"""

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.pub.prices import headline, price_keys, price_scene, tapped_bill
from schafkopf_tutor.games.pub.report_keys import report_of
from schafkopf_tutor.shared.keypad import read_taps
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.keypad import heard, show_keypad
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.pub.heading import show_heading
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.visit import Visit

_KEY = "price"


def show(visit: Visit) -> None:
    use_styles("pub/pub.css")
    with st.container(key="pub"):
        _price(visit, show_heading(visit, "pub.price-title"))


@st.fragment
@guarded
def _price(visit: Visit, rules: Rules) -> None:
    words = visit.words_at(rules)
    groups, taps = price_keys(rules, words), heard(_KEY).taps or {}
    pressed = read_taps(groups, taps) or read_taps(groups, {})
    assert pressed is not None
    bill = tapped_bill(rules, pressed)
    show_keypad(groups, taps, key=_KEY, words=words, summary=headline(bill, words))
    with st.container(key="answer"):
        show_scene(price_scene(rules, report_of(pressed), bill, words), key="bill", words=words)

"""What a friend's link opens."""

import streamlit as st

from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.imports.link import read_deal_code
from schafkopf_tutor.games.practice.form import store_form, stored_form
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.scene import Face, Row, Scene, faces
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.house_rules.sheet import show_differences
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.lobby import start_practice
from schafkopf_tutor.ui.visit import Visit


def show_invitation(visit: Visit, code: str) -> bool:
    """False if the link cannot be read, which has then been said."""
    try:
        setup, seat = read_deal_code(code)
    except RuleError as error:
        st.error(visit.words.say(error.why), icon=":material/link_off:")
        return False
    deal, words = Deal.start(setup), visit.words_at(setup.rules, seat)
    hand = deal.view(seat).hand
    # Where one may double on the first cards, the rest stay face down.
    cards = (*faces(hand, deal.order), *[Face(None)] * (setup.rules.hand_size - len(hand)))
    with st.container(key="reading"):
        st.title(words("sharing.invited"))
        table = table_title(words, "", setup.rules)
        st.markdown(words("sharing.invited-line", number=seat + 1, table=table))
        show_scene(Scene(rows=(Row(cards),)), key="invitation", words=words)
        if len(hand) < len(cards):
            st.caption(words("sharing.face-down"))
        if st.button(words("sharing.play"), type="primary", key="play-shared"):
            start_practice(visit, deal, seat=seat, table_name="", open_hands=False, watch=False)
            form = stored_form(visit.progress).changed(is_playing=True, situation="")
            store_form(visit.progress, form)
            st.switch_page(page("practice"))
        show_differences(words, setup.rules)
    return True

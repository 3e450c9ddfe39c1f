"""The play page: a whole match against the bots."""

import streamlit as st

from schafkopf.rules.game import usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.tables.sheet.markup import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.my_table.chooser import choose_table
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.board import show_board
from schafkopf_tutor.ui.play.sittings import begin_match, has_sitting, is_seated, step_away
from schafkopf_tutor.ui.preferences import choose_aids, choose_bots
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    if is_seated(visit, "match"):
        show_board("match")
        label, icon = visit.words("play.new-match"), ":material/add:"
        st.button(label, key="new-match", icon=icon, on_click=step_away, args=["match"])
    else:
        _invitation(visit)


def _invitation(visit: Visit) -> None:
    words = visit.words
    use_styles("tiles.css", "banner.css", "play/play.css")
    with st.container(key="reading"):
        heading = st.container(key="felt-play")
        st.write(words("play.invitation"))
        table = choose_table(visit)
        with heading:
            _heading(visit.words_at(table.rules), table.rules)
        choose_bots(visit)
        choose_aids(visit)
        with st.container(horizontal=True):
            if st.button(words("play.start"), type="primary", key="start-match"):
                begin_match(visit, table, "match", visit.settings.bots)
                st.rerun()
            if has_sitting(visit, "match"):
                st.button(words("play.back"), on_click=step_away, args=["match", False])
        st.page_link(page("exam"), label=words("play.to-exam"))


def _heading(words: Wording, rules: Rules) -> None:
    length = words("play.length", games=rules.match_length, bots=rules.seats - 1)
    cards = usual_game(rules).order.trumps[: rules.seats]
    show_banner(words, cards, tag("h1", words("play.title")), tag("p", length))

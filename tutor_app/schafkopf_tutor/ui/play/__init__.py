"""The play page: a whole match against the bots."""

from functools import partial

import streamlit as st

from schafkopf.rules.game import usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.settlement import progress_line
from schafkopf_tutor.games.play.sitting import LEARNER
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.play.deal import show_running_deal
from schafkopf_tutor.ui.play.lobby import begin_match, current_controller, lobby
from schafkopf_tutor.ui.play.rules import show_change
from schafkopf_tutor.ui.play.unfinished import show_unfinished
from schafkopf_tutor.ui.preferences import choose_aids, choose_bots
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.scroll import rerun_from_top, scroll_if_due
from schafkopf_tutor.ui.visit import Visit


def show(visit: Visit) -> None:
    use_styles("play/sittings.css")
    if controller := current_controller(visit, "match"):
        _match(visit, controller)
    else:
        _invitation(visit)
    scroll_if_due()


def _match(visit: Visit, controller: Controller) -> None:
    matches = lobby(visit, "match")
    # Always there, so that the table below keeps its place in the page.
    with st.container(key="above-table"):
        if not controller.sitting.match.is_over:
            show_change(visit, controller.sitting.agreement)
    show_running_deal(controller)
    label, icon = visit.words("play.new-match"), ":material/add:"
    st.button(label, key="new-match", icon=icon, on_click=guarded(matches.leave))
    others = (it for it in matches.unfinished() if it.controller.id != controller.id)
    show_unfinished(visit, "match", others, partial(_standing, visit))


def _invitation(visit: Visit) -> None:
    words, matches = visit.words, lobby(visit, "match")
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
                rerun_from_top()
            if last := next(matches.unfinished(), None):
                back = guarded(matches.take_up)
                st.button(words("play.back"), key="back", on_click=back, args=[last.controller.id])
        st.page_link(page("exam"), label=words("play.to-exam"))
        show_unfinished(visit, "match", matches.unfinished(), partial(_standing, visit))


def _standing(visit: Visit, controller: Controller) -> str:
    sitting = controller.sitting
    words = visit.words_at(sitting.agreement.rules)
    score = words("unfinished.score", total=sitting.match.totals[LEARNER])
    return " · ".join([*progress_line(sitting, words), score])


def _heading(words: Wording, rules: Rules) -> None:
    length = words("play.length", games=rules.match_length, bots=rules.seats - 1)
    cards = usual_game(rules).order.trumps[: rules.seats]
    show_banner(words, cards, tag("h1", words("play.title")), tag("p", length))

"""The practice page: the form that sets up one deal, or that deal on the table."""

from functools import partial
from random import SystemRandom

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.retry import origin_of
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.practice.form import Form, arrange, choose_seat, store_form, stored_form
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.markup import use_styles
from schafkopf_tutor.ui.play.deal import show_running_deal
from schafkopf_tutor.ui.play.lobby import current_controller, lobby, start_practice
from schafkopf_tutor.ui.play.unfinished import show_unfinished
from schafkopf_tutor.ui.position_tools import show_way_back
from schafkopf_tutor.ui.practice.details import ask_details, ask_manner
from schafkopf_tutor.ui.practice.tiles import ask_situation
from schafkopf_tutor.ui.preferences import choose_bots
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.scroll import rerun_from_top, scroll_if_due
from schafkopf_tutor.ui.visit import Visit

_OPEN = "practice-details-open"


def show(visit: Visit) -> None:
    use_styles("practice/practice.css", "play/sittings.css")
    form, controller = stored_form(visit.progress), current_controller(visit, "practice")
    waiting = lobby(visit, "practice").unfinished()
    if form.is_playing and controller:
        _playing(visit, form, controller)
        waiting = (it for it in waiting if it.controller.id != controller.id)
    else:
        _setting_up(visit, form, can_go_back=controller is not None)
    show_unfinished(visit, "practice", waiting, partial(_standing, visit), partial(_resume, visit))
    scroll_if_due()


def _standing(visit: Visit, controller: Controller) -> str:
    view = controller.sitting.view
    words = visit.words_at(view.rules, view.seat)
    game = view_scene(view, words).banner[0]
    return (
        f"{game} · {words('unfinished.trick', number=len(view.tricks) + 1)}" if view.game else game
    )


def _resume(visit: Visit) -> None:
    store_form(visit.progress, stored_form(visit.progress).changed(is_playing=True, situation=""))


def _playing(visit: Visit, form: Form, controller: Controller) -> None:
    agreement = controller.sitting.agreement
    words, form = visit.words_at(agreement.rules), form.at(agreement.rules)
    row = st.container(
        key="practice-bar", horizontal=True, vertical_alignment="center", gap="xsmall"
    )
    origin = origin_of(visit.progress, controller.id)
    with row:
        show_way_back(words, origin)
    if row.button(words("practice.new"), icon=":material/arrow_back:", key="practice-new"):
        _go(visit, form.changed(is_playing=False))
    is_repeatable = not origin and (form.situation or form.source == "shuffled")
    label, icon = words("practice.another"), ":material/refresh:"
    if is_repeatable and row.button(label, icon=icon, key="practice-another"):
        # Cards that were only looked at, and turned down, are nothing to come back to.
        if not controller.revision and form.situation:
            lobby(visit, "practice").give_up(controller)
        _deal(visit, form, ChosenTable(agreement.table_name, agreement.rules))
    if form.situation:
        title, task = (words(f"situation.{form.situation}{part}") for part in ("", "-means"))
        row.container(key="practice-task").markdown(f"**{title}.** {task}")
    show_running_deal(controller)


def _setting_up(visit: Visit, stored: Form, can_go_back: bool) -> None:
    words = visit.words
    heading = st.container(horizontal=True, vertical_alignment="center")
    heading.title(words("practice.title"))
    label, icon = words("practice.resume"), ":material/play_arrow:"
    if can_go_back and heading.button(label, icon=icon, key="practice-resume"):
        _go(visit, stored.changed(is_playing=True))
    st.write(words("practice.intro"))
    # The tiles come first, since a phone puts the columns one beneath the other.
    tiles, settings = st.columns([2.3, 1], gap="medium")
    with settings:
        table = choose_table(visit)
        form = ask_manner(visit, stored.at(table.rules), table.rules)
        choose_bots(visit)
    if form != stored:
        store_form(visit.progress, form)
    with tiles:
        if situation := ask_situation(visit, table.rules):
            _deal(visit, form.changed(situation=situation), table)
    # Only the first run may decide: a changed `expanded` would open or shut it under the learner.
    is_open = st.session_state.setdefault(_OPEN, form.source != "shuffled" and not form.situation)
    with st.expander(words("practice.own"), is_open, icon=":material/tune:", key="practice-own"):
        _own_deal(visit, table)


@st.fragment
@guarded
def _own_deal(visit: Visit, table: ChosenTable) -> None:
    """A fragment, since the deck takes no tap until the last one is answered."""
    stored = stored_form(visit.progress)
    form = ask_details(visit, stored.at(table.rules), table.rules)
    if form != stored:
        store_form(visit.progress, form)
    if st.button(visit.words("practice.deal"), type="primary", key="practice-deal"):
        _deal(visit, form.changed(situation=""), table)


def _deal(visit: Visit, form: Form, table: ChosenTable) -> None:
    rng = SystemRandom()
    seat = choose_seat(form, table.rules, rng)
    try:
        deal = arrange(form, table.rules, seat, rng, visit.settings.deck)
    except RuleError as error:
        st.error(as_text(visit.words_at(table.rules, seat).say(error.why)))
        return
    start_practice(
        visit,
        deal,
        seat=seat,
        table_name=table.name,
        open_hands=form.open_hands,
        watch=form.watch,
        knows_hands=form.shows_others(table.rules),
    )
    _go(visit, form.changed(is_playing=True))


def _go(visit: Visit, form: Form) -> None:
    store_form(visit.progress, form)
    st.session_state.pop(_OPEN, None)
    rerun_from_top()

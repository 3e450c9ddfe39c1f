"""Arranging a deal for a class, with the fields of the practice form."""

from random import SystemRandom

import streamlit as st

from schafkopf.rules.facts import Seat
from schafkopf.rules.game import usual_game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.practice.form import Form, arrange, choose_seat
from schafkopf_tutor.games.practice.situations import situations_at
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.shared.scene import Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.practice.details import ask_details, seat_labels
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_BOOKMARK = "class/deal-form"
_ANY_SEAT = -1


def ask_deal(visit: Visit, key: str, is_played: bool = True) -> ArrangedDeal | None:
    """The deal that is on show. Changing the form takes it away.

    One that is only looked at, rather than played against bots, needs fewer choices.
    """
    table = choose_table(visit)
    words, rules = visit.words_at(table.rules), table.rules
    stored = Form.model_validate(visit.progress.bookmark(_BOOKMARK) or {})
    form = _ask_form(visit, stored.at(rules), rules, is_played)
    if form != stored:
        visit.progress.set_bookmark(_BOOKMARK, form.model_dump())
    wish, memory = (table, form.changed(open_hands=False)), f"{key}/dealt"
    if st.button(words("teacher.deal"), key=f"{key}-deal", icon=":material/playing_cards:"):
        rng = SystemRandom()
        seat = choose_seat(form, rules, rng)
        try:
            deal = arrange(form, rules, seat, rng, visit.settings.deck)
            st.session_state[memory] = wish, ArrangedDeal(deal, seat, table.name)
        except RuleError as error:
            st.error(as_text(visit.words_at(rules, seat).say(error.why)))
    if memory not in st.session_state or st.session_state[memory][0] != wish:
        return None
    dealt: ArrangedDeal = st.session_state[memory][1]
    _show_hands(visit, dealt, key)
    return dealt._replace(open_hands=form.open_hands)


def _ask_form(visit: Visit, form: Form, rules: Rules, is_played: bool) -> Form:
    words = visit.words_at(rules)
    situations = {"": words("teacher.own-deal")}
    situations |= {id: words(f"situation.{id}") for id in situations_at(rules)}
    seats = {_ANY_SEAT: words("practice.seat-any"), **seat_labels(words, rules)}
    # The browser knows a choice by its label, so other labels need other widgets.
    labels = hash((*situations.values(), *seats.values()))
    with st.container(horizontal=True):
        situation = st.selectbox(
            words("teacher.situation"),
            list(situations),
            list(situations).index(form.situation),
            format_func=situations.__getitem__,
            filter_mode=None,
            key=f"class-situation-{labels}",
        )
        seat = st.selectbox(
            words("teacher.seat"),
            list(seats),
            0 if form.seat is None else form.seat + 1,
            format_func=seats.__getitem__,
            filter_mode=None,
            key=f"class-seat-{labels}",
        )
    form = form.changed(situation=situation, seat=None if seat == _ANY_SEAT else seat)
    if is_played:
        st.caption(words("teacher.you-is-pupil"))
    if situation:
        st.markdown(words(f"situation.{situation}-means"))
    else:
        form = ask_details(visit, form, rules)
    if not is_played:
        return form
    is_open = st.toggle(words("teacher.open-hands"), form.open_hands, key="class-open-hands")
    return form.changed(open_hands=is_open)


def _show_hands(visit: Visit, arranged: ArrangedDeal, key: str) -> None:
    deal, seat = arranged.deal, arranged.seat
    rules, words = deal.rules, visit.words_at(deal.rules, seat)
    order, rows = (deal.game or usual_game(rules)).order, []
    for place in range(rules.seats):
        who = words("teacher.the-pupil") if place == seat else words.label(Seat(place))
        cards = faces(order.sort(deal.setup.hands[place] or ()), order)
        rows.append(Row(cards, words("teacher.hand-of", name=who, number=place + 1), small=True))
    if deal.setup.blind:
        rows.append(Row(faces(deal.setup.blind, order), words("teacher.blind"), small=True))
    banner = view_scene(deal.view(seat), words).banner
    show_scene(Scene(banner, rows=tuple(rows)), key=f"{key}-hands", words=words)

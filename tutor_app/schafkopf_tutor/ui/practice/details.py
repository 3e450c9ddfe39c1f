"""The fields of the practice form. Each function returns the form as it now stands."""

from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

import streamlit as st

from schafkopf.rules.actions import action_code
from schafkopf.rules.facts import Seat
from schafkopf.rules.game import usual_game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.arrangement import Layout
from schafkopf_tutor.games.practice.form import ANY_GAME, AUCTION, Form, Source, read_seed
from schafkopf_tutor.games.practice.games import call_label, game_label, games_at
from schafkopf_tutor.shared.scene import Row, Scene, faces
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.practice.cards import ask_cards
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

T = TypeVar("T")
_ANY_SEAT = -1
_FIELD_WIDTH = 330


def seat_labels(words: Wording, rules: Rules) -> dict[int, str]:
    places = {0: "first", rules.seats - 1: "last"}
    return {
        seat: words(f"practice.seat-{places.get(seat, 'middle')}", number=seat + 1)
        for seat in range(rules.seats)
    }


def ask_manner(visit: Visit, form: Form, rules: Rules) -> Form:
    """What holds for every practice deal: the seat, open hands, and who plays them."""
    words = visit.words_at(rules)
    seats = {_ANY_SEAT: words("practice.seat-any"), **seat_labels(words, rules)}
    seat = _select(words, "seat", seats, _ANY_SEAT if form.seat is None else form.seat, "stretch")
    with st.container(gap="xsmall"):
        return form.changed(
            seat=None if seat == _ANY_SEAT else seat,
            open_hands=st.toggle(words("practice.open-hands"), form.open_hands, key="open-hands"),
            watch=st.toggle(words("practice.watch"), form.watch, key="watch", wrap=True),
        )


def ask_details(visit: Visit, form: Form, rules: Rules) -> Form:
    words = visit.words_at(rules)
    with st.container(horizontal=True):
        form = _ask_game(words, form, rules)
    sources = {source: words(f"practice.source-{source}") for source in get_args(Source)}
    source = st.radio(
        words("practice.source"),
        sources,
        list(sources).index(form.source),
        format_func=sources.__getitem__,
        horizontal=True,
        key=f"source/{words.language}",
    )
    form = form.changed(source=source)
    if source == "entered":
        return ask_cards(words, form, rules)
    if source == "seed":
        return _ask_seed(words, form, rules)
    st.caption(words("practice.shuffled-note"))
    return form


def _ask_game(words: Wording, form: Form, rules: Rules) -> Form:
    games = games_at(rules)
    names = {name: words.label(game_label(name)) for name in (AUCTION, ANY_GAME, *games)}
    form = form.changed(game=_select(words, "game", names, form.game)).at(rules)
    calls = games.get(form.game, ())
    if form.game == ANY_GAME or (calls and calls[0].contract.has_sides):
        players = {seat: words.label(Seat(seat)) for seat in range(rules.seats)}
        form = form.changed(declarer=_select(words, "declarer", players, form.declarer))
    if len(calls) > 1:
        labels = {action_code(call): words.label(call_label(call)) for call in calls}
        name = "call-card" if calls[0].contract.called else "call-suit"
        call = _select(words, name, {"": words("practice.call-any"), **labels}, form.call)
        form = form.changed(call=call)
    return form


def _ask_seed(words: Wording, form: Form, rules: Rules) -> Form:
    typed = st.text_input(
        words("practice.seed"), form.seed, max_chars=40, key="seed", width=_FIELD_WIDTH
    )
    st.caption(words("practice.seed-note"))
    if typed.strip():
        try:
            layout = Layout.of_seed(rules, read_seed(typed))
        except RuleError as error:
            st.warning(as_text(words.say(error.why)))
        else:
            seat, order = form.seat or 0, usual_game(rules).order
            label = words("practice.seed-hand", number=seat + 1)
            hand = Row(faces(order.sort(layout.hands[seat]), order), label, small=True)
            show_scene(Scene(rows=(hand,)), key="seed-hand", words=words)
    return form.changed(seed=typed)


def _select(
    words: Wording,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    width: int | Literal["stretch"] = _FIELD_WIDTH,
) -> T:
    options = list(labels)
    with st.container(key=f"practice-{name}", width=width):
        return st.selectbox(
            words(f"practice.{name}"),
            options,
            options.index(chosen),
            format_func=labels.__getitem__,
            filter_mode=None,
            # The browser knows a choice by its label, so new labels need a new widget.
            key=f"{name}/{hash(tuple(labels.items()))}",
        )

"""The editor of a hand, a trick or a deal: its cards, tapped or typed, and its game."""

from dataclasses import replace
from functools import partial
from random import Random

import streamlit as st

from schafkopf.cards import parse_cards, spell
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import ChosenTable, all_tables
from schafkopf_tutor.games.practice.deck import after_answer, deck_scene
from schafkopf_tutor.games.practice.entry import MAX_TYPED, TRICK, place_name
from schafkopf_tutor.games.practice.games import games_at
from schafkopf_tutor.learning.studies import moves
from schafkopf_tutor.learning.studies.cells import (
    OWN,
    PLAY,
    CardsCell,
    DealCell,
    HandCell,
    TrickCell,
)
from schafkopf_tutor.learning.studies.outputs import words_for
from schafkopf_tutor.learning.studies.positions import deal_in, filled, with_entry
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.practice.details import seat_labels
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.studies.fields import Fields
from schafkopf_tutor.ui.studies.open_study import OpenStudy, style_of, tell

_EXAMPLE = parse_cards("EO HZ G7")


def edit_cards(opened: OpenStudy, cell: CardsCell) -> None:
    words = words_for(cell, style_of(opened.visit))
    if isinstance(cell, DealCell):
        steps = {step: words(f"study.step-{step}") for step in ("cards", "play")}
        step = st.segmented_control(
            words("study.step"),
            steps,
            format_func=steps.__getitem__,
            default="play" if cell.text(PLAY) else "cards",
            required=True,
            key=opened.widget(cell, "step"),
            label_visibility="collapsed",
        )
        if step == "play":
            _edit_play(opened, cell, words)
            return
    _edit_places(opened, cell, words)
    with st.container(key=opened.widget(cell, "fields"), horizontal=True, gap="xsmall"):
        _edit_table(opened, cell, words)
        _edit_game(Fields(opened, cell), cell, words)
    if isinstance(cell, HandCell) and cell.game and cell.game.called:
        label = words("study.called-suit-led")
        Fields(opened, cell).switch("called_suit_led", label, cell.called_suit_led)


def _edit_places(opened: OpenStudy, cell: CardsCell, words: Wording) -> None:
    entry, chosen = cell.entry(opened.visit.settings.deck), opened.widget(cell, "place")
    if st.session_state.get(chosen) not in entry.places:
        st.session_state[chosen] = entry.places[0]

    def tap(answer: Answer) -> None:
        after, st.session_state[chosen] = after_answer(entry, st.session_state[chosen], answer)
        if after != entry:
            opened.edit(cell, with_entry(cell, after))
        elif answer.cards:
            tell(opened.visit, Statement("study.place-is-full"))

    def typed(place: str, text: str) -> CardsCell:
        return with_entry(cell, replace(entry, typed={**entry.typed, place: text}))

    def deal() -> None:
        places = [OWN] if isinstance(cell, HandCell) else list(entry.places)
        dealt = with_entry(cell, filled(entry, places, Random()))
        is_anew = len(entry.holders) == len(cell.table.deck)
        opened.edit(cell, dealt.restarted() if is_anew and isinstance(dealt, DealCell) else dealt)

    deck, fields = st.columns([1.5, 1])
    with fields.container(gap="xsmall"):
        for place in entry.places:
            label, change = words.label(place_name(place)), partial(typed, place)
            Fields(opened, cell).line(
                f"typed-{place}", label, entry.typed[place], change, MAX_TYPED
            )
        st.caption(
            words(f"study.how-{cell.kind}", example=spell(_EXAMPLE, entry.pattern or "german"))
        )
        st.button(
            words("study.shuffle"),
            opened.widget(cell, "shuffle"),
            on_click=deal,
            icon=":material/casino:",
        )
    with deck:
        scene = deck_scene(entry, st.session_state[chosen], words)
        key = opened.widget(cell, "deck")
        show_scene(scene, key=key, words=words, on_answer=tap, double_click_guard=False)


def _edit_table(opened: OpenStudy, cell: CardsCell, words: Wording) -> None:
    tables = all_tables(opened.visit.progress)
    current = next((id for id, it in tables.items() if it.rules == cell.table), "")
    if not current:
        tables[current] = ChosenTable("", cell.table)
    labels = {id: ("★ " if it.name else "") + table_title(words, *it) for id, it in tables.items()}

    def change(id: str) -> CardsCell:
        return cell.with_table(tables[id].rules)

    Fields(opened, cell).select("table", words("study.table"), labels, current, change)


def _edit_game(fields: Fields, cell: CardsCell, words: Wording) -> None:
    games = _games(cell)
    none = words("study.usual-trumps" if isinstance(cell, TrickCell) else "study.no-game")
    labels = {code: words.label(game) if game else none for code, game in games.items()}

    def afresh(changed: CardsCell) -> CardsCell:
        """What was said in a deal belongs to its game and its seats."""
        return changed.changed(talk={}) if isinstance(changed, DealCell) else changed

    def with_game(code: str) -> CardsCell:
        return afresh(cell.with_game(games[code]))

    fields.select("game", words("study.game"), labels, cell.contract or "", with_game)
    if isinstance(cell, TrickCell):
        return
    seats = range(cell.table.seats)
    if cell.game and cell.game.contract.has_sides:
        names = {seat: words.label(Seat(seat)) for seat in seats}
        label, declarer = words("study.declarer"), cell.declarer or 0
        fields.select(
            "declarer", label, names, declarer, lambda it: afresh(cell.changed(declarer=it))
        )
    if isinstance(cell, DealCell) or not cell.text(TRICK):
        places = seat_labels(words, cell.table)
        label = words("practice.seat")
        fields.select("seat", label, places, cell.seat, lambda it: afresh(cell.changed(seat=it)))


def _games(cell: CardsCell) -> dict[str, Contract | None]:
    """By code. A game that is offered, or won without play, comes about by itself."""
    calls = (call for calls in games_at(cell.table).values() for call in calls)
    games = [it.contract for it in calls if it.contract.is_played_out]
    if isinstance(cell, DealCell):
        games = [game for game in games if not game.definition.is_offered]
    current = {cell.contract: cell.game.contract} if cell.game and cell.contract else {}
    return {"": None, **{game.code: game for game in games}, **current}


def _edit_play(opened: OpenStudy, cell: DealCell, words: Wording) -> None:
    words, refused = moves.at_the_table(cell, words), opened.widget(cell, "refused")

    def move(answer: Answer) -> None:
        try:
            opened.edit(cell, moves.after_move(cell, answer))
        except RuleError as error:
            st.session_state[refused] = replace(words, me=deal_in(cell).to_move).say(error.why)

    if scene := moves.move_scene(cell, words):
        show_scene(scene, key=opened.widget(cell, "moves"), words=words, on_answer=move)
    with st.container():
        if why := st.session_state.pop(refused, None):
            st.warning(as_text(why))
    change = partial(moves.with_play, cell)
    Fields(opened, cell).line("play", words("study.play"), cell.text(PLAY), change, MAX_TYPED)
    with st.container(horizontal=True, gap="xsmall"):
        for name, icon, changed in (
            ("take-back", "undo", moves.taken_back),
            ("restart", "first_page", DealCell.restarted),
        ):
            st.button(
                words(f"study.{name}"),
                opened.widget(cell, name),
                on_click=lambda changed=changed: opened.edit(cell, changed(cell)),
                icon=f":material/{icon}:",
            )

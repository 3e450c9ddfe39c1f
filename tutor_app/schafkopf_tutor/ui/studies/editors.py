"""The editors of notes, of multiple-choice questions and of questions about cards."""

import streamlit as st

from schafkopf.notebook.answers.prices import WON, endings_of
from schafkopf.rules.facts import Seat
from schafkopf.rules.game import Game
from schafkopf.rules.report import most_doubles, most_kontras
from schafkopf.text import formats
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.studies.calls import fitted
from schafkopf_tutor.learning.studies.cells import (
    ASKS,
    DEAL_COUNTS,
    LONGEST_NOTE,
    LONGEST_REMARK,
    Ask,
    CardsCell,
    DealCell,
    HandCell,
    Note,
    Question,
    Quiz,
)
from schafkopf_tutor.learning.studies.outputs import ask_title, words_for
from schafkopf_tutor.learning.studies.subjects import subject_of
from schafkopf_tutor.ui.safety import guarded
from schafkopf_tutor.ui.studies.cards import edit_cards
from schafkopf_tutor.ui.studies.fields import Fields
from schafkopf_tutor.ui.studies.open_study import OpenStudy, style_of

_FROM_A_SEAT: tuple[Ask, ...] = ("bids", "odds", "simulate", "review")
_MOST_KONTRAS = 4


@guarded
def show_editor(opened: OpenStudy, place: int) -> None:
    words, cell = opened.visit.words, opened.study.cells[place]
    fields, style = Fields(opened, cell), style_of(opened.visit)
    match cell:
        case Note():
            fields.paragraphs("text", words("study.note-text"), cell.text, LONGEST_NOTE)
        case Quiz():
            fields.line("text", words("study.quiz-text"), cell.text)
            fields.line("right", words("study.quiz-right-answer"), cell.right)
            fields.paragraphs(
                "wrong", words("study.quiz-wrong-answers"), cell.wrong, LONGEST_REMARK
            )
            fields.paragraphs("because", words("study.quiz-because"), cell.because, LONGEST_REMARK)
        case Question():
            labels = {ask: ask_title(opened.study, place, ask, style) for ask in ASKS}
            fields.select("ask", words("study.kind-question"), labels, cell.ask)
        case _:
            edit_cards(opened, cell)


@guarded
def show_question_fields(opened: OpenStudy, question: Question, place: int) -> None:
    """They stay in sight, since trying another value is what such a cell is for."""
    if (subject := subject_of(opened.study, place, question.ask)) is None:
        return
    cards, fields = subject.cell, Fields(opened, question)
    words, shown = words_for(cards, style_of(opened.visit)), fitted(question, cards)
    game, key = cards.game, opened.widget(question, "fields")
    with st.container(key=key, horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        if isinstance(cards, DealCell) and question.ask in _FROM_A_SEAT:
            names = {seat: words.label(Seat(seat)) for seat in range(cards.table.seats)}
            fields.select("who", words("study.who"), names, shown.who)
        if question.ask == "simulate":
            _ask_deals(fields, question, words)
        if question.ask == "price" and game and game.contract.has_sides:
            _ask_ending(fields, shown, cards, game, words)
        has_partner = game and game.contract.has_partner and not game.rules.has_picking
        if question.ask in ("runners", "price") and has_partner and isinstance(cards, HandCell):
            fields.line("partner", words("study.partners-trumps"), question.partner)


def _ask_deals(fields: Fields, question: Question, words: Wording) -> None:
    counts = sorted({*DEAL_COUNTS, question.deals})
    labels = {count: formats.number(count, words.language) for count in counts}
    fields.select("deals", words("study.deals"), labels, question.deals)
    st.button(
        words("study.deal-again"),
        fields.opened.widget(question, "again"),
        on_click=fields.opened.edit,
        args=(question, question.changed(seed=(question.seed + 1) % 2**31)),
        icon=":material/casino:",
    )


def _ask_ending(
    fields: Fields, shown: Question, cards: CardsCell, game: Game, words: Wording
) -> None:
    endings = {name: words(f"ask-result.{name}") for name in endings_of(game)}
    is_deal = isinstance(cards, DealCell)
    if is_deal:
        endings = {"": words("study.as-played"), **endings}
    chosen = shown.ending or ("" if is_deal else WON)

    def change(name: str) -> Question:
        return shown.changed(ending=name or None)

    fields.select("ending", words("study.ending"), endings, chosen, change)
    limits = {
        "kontras": min(most_kontras(game), _MOST_KONTRAS),
        "doubles": most_doubles(game.rules),
    }
    for name, most in () if is_deal else limits.items():
        if most:
            stored = getattr(shown, name)
            counts = {count: str(count) for count in range(max(most, stored) + 1)}
            fields.select(name, words(f"study.{name}"), counts, stored)

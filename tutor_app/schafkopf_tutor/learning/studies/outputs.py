"""What stands beneath a cell when it has run."""

from contextlib import nullcontext
from functools import lru_cache
from typing import NamedTuple

from schafkopf import SchafkopfError
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.studies.calls import Chain, Style, cards_chain, question_call, run
from schafkopf_tutor.learning.studies.cells import Ask, CardsCell, Question
from schafkopf_tutor.learning.studies.study import Study
from schafkopf_tutor.learning.studies.subjects import answers, subject_of
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.search_pool import POOL

SEARCHED: tuple[Ask, ...] = ("bids", "odds", "advice", "values", "solve", "simulate", "review")
"""The questions that may need the coach."""
_KEPT = 200
"""Outputs, for the whole server. One has up to 150 kB."""


class Output(NamedTuple):
    html: str
    text: str
    markdown: str


class Trouble(NamedTuple):
    """Why a cell has no output."""

    text: str
    is_fault: bool = True
    """False if it only waits for cards, or for another cell to be mended."""


def words_for(cell: CardsCell, style: Style) -> Wording:
    """With the seats counted from the learner, as the cell counts them."""
    table = cell.table
    names = seat_names(table.seats, 0)
    return Wording(style.language, style.deck or table.pattern, table.family, names, 0, CATALOGUE)


def ask_title(study: Study, place: int, ask: Ask, style: Style) -> str:
    """For a question at `place`, in the words of the table that it is about."""
    subject = subject_of(study, place, ask)
    words = words_for(subject.cell, style) if subject else _plain_words(style)
    return words(f"study.ask-{ask}")


def cards_output(cell: CardsCell, style: Style) -> Output | Trouble:
    entry, words = cell.entry(style.deck), words_for(cell, style)
    if not any(entry.typed.values()):
        return Trouble(words("study.no-cards"), is_fault=False)
    if mistakes := [it for place in entry.places for it in entry.mistakes(place)]:
        return Trouble(words.say(mistakes[0]))
    return _computed(cards_chain(cell, style))


def question_output(study: Study, place: int, question: Question, style: Style) -> Output | Trouble:
    words = _plain_words(style)
    if (subject := subject_of(study, place, question.ask)) is None:
        return Trouble(words("study.no-subject"))
    if not answers(subject.cell, question.ask):
        key = f"study.not-of-a-{subject.cell.kind}"
        return Trouble(words(key, number=subject.places[-1] + 1))
    for at in subject.places:
        source = study.cells[at]
        if isinstance(source, CardsCell) and isinstance(cards_output(source, style), Trouble):
            return Trouble(words("study.waits", number=at + 1), is_fault=False)
    return _computed((*cards_chain(subject.cell, style), question_call(question, subject.cell)))


def _plain_words(style: Style) -> Wording:
    return Wording(style.language, catalogue=CATALOGUE)


@lru_cache(maxsize=_KEPT)
def _computed(chain: Chain) -> Output | Trouble:
    with POOL.place() if chain[-1].name in SEARCHED else nullcontext():
        try:
            answer = run(chain)
        except SchafkopfError as error:
            return Trouble(str(error))
        return Output(answer._repr_html_(), repr(answer), answer._repr_markdown_())

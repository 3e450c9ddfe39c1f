"""A study as the file of a lesson or of a puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from schafkopf.cards import spell
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.markdown import as_markdown
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.deck import place_label
from schafkopf_tutor.learning.classes.uploads import FaultyFileError, checked_file
from schafkopf_tutor.learning.exercises import question as exercises
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.scenario import game_of
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import PLAY, Ask, CardsCell, Note, Question, Quiz
from schafkopf_tutor.learning.studies.exercises import Fields, exercise_for
from schafkopf_tutor.learning.studies.outputs import (
    Output,
    Trouble,
    ask_title,
    cards_output,
    question_output,
    words_for,
)
from schafkopf_tutor.learning.studies.study import Study
from schafkopf_tutor.learning.studies.subjects import Subject, subject_of
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.search_pool import POOL

THEMES: dict[Ask, str] = {
    "legal": "following-suit",
    "taker": "trump-order",
    "bids": "calling-a-sow",
    "runners": "counting-runners",
    "price": "settling-up",
    "advice": "what-to-keep",
    "values": "what-to-keep",
    "solve": "what-to-keep",
}
"""The questions that can become a puzzle, each with the theme that is offered first."""
_KINDS = {"hidden-card": "hidden", "open-ending": "open"}
_DEMANDS = {"bids": "bids", "advice": "advice", "values": "advice", "solve": "solve"}
"""Which sentence says what a puzzle needs."""


class CourseFile(NamedTuple):
    name: str
    text: str
    told: tuple[int, ...] = ()
    """The places of the questions that a lesson shows with their answers, and does not ask."""


def lesson_of(study: Study, key: str, style: Style) -> CourseFile:
    """It has passed ``check``. Raises `RuleError` if a cell stands in the way."""
    words = Wording(style.language, catalogue=CATALOGUE)
    tasks = {place: _task(study, place, style) for place in range(len(study.cells))}
    asked = {place for place, task in tasks.items() if "ask" in task}
    laid_out = _laid_out(study, asked)
    tasks = {place: task for place, task in tasks.items() if task and place not in laid_out}
    if not tasks:
        raise RuleError(Statement("study.nothing-to-teach"))
    head = {
        **_head(f"study-{key}", study.title, style),
        "summary": words("study.lesson-summary", count=len(asked)),
        "track": words("study.lesson-track"),
        **_first_cards(study),
    }
    questions = (at for at, cell in enumerate(study.cells) if isinstance(cell, Question))
    told = tuple(at for at in questions if at not in asked)
    return _checked(study.file_stem, {**head, "cells": list(_joined(study, tasks))})._replace(
        told=told
    )


def puzzle_places(study: Study) -> list[int]:
    """Of the cells that may become a puzzle."""
    return [
        place
        for place, cell in enumerate(study.cells)
        if isinstance(cell, Quiz) or (isinstance(cell, Question) and cell.ask in THEMES)
    ]


def puzzle_of(
    study: Study, key: str, place: int, theme: str, difficulty: Difficulty, style: Style
) -> CourseFile:
    """Of the question at `place`. The note after it is its idea. Raises `RuleError`."""
    cell, idea = study.cells[place], _note(study, place + 1)
    kind, subject = "rule", _subject(study, place)
    if isinstance(cell, Question) and subject:
        _output(question_output(study, place, cell, style), place)
        with POOL.place():
            found = exercise_for(cell, subject.cell, is_puzzle=True)
        if found is None:
            raise RuleError(Statement(f"study.no-puzzle-{_DEMANDS.get(cell.ask, 'rule')}"))
        question, asked = found
        kind = _KINDS.get(asked.ask, kind)
        table, idea = asked.table, idea or _explanation(asked, subject.cell, style)
    elif isinstance(cell, Quiz):
        above = [it for it in study.cells[:place] if isinstance(it, CardsCell)]
        table = above[-1].table if above else load_rules("schafkopf")
        question = {**_task(study, place, style), "rules": table.preset}
        idea = idea or cell.because or cell.right
    else:
        raise RuleError(Statement("study.cell-in-the-way", number=place + 1))
    story = _note(study, (subject.places[0] if subject else place) - 1) or _note(study, place - 1)
    number = f" ({place + 1})" if len(puzzle_places(study)) > 1 else ""
    fields = {
        **_head(f"study-{key}-{cell.id}", study.title + number, style),
        "game": game_of(table),
        "kind": kind,
        "themes": [theme],
        "difficulty": difficulty,
        "story": _plain(story),
        "question": question,
        "idea": _prose(idea),
    }
    return _checked(
        f"{study.file_stem}-{place + 1}", {name: it for name, it in fields.items() if it}
    )


def _laid_out(study: Study, asked: set[int]) -> set[int]:
    """The cards that their first question shows itself. A whole deal would give its answer away."""
    first: dict[int, int] = {}
    for place in range(len(study.cells)):
        subject = _subject(study, place)
        for cards in subject.places if subject else ():
            first.setdefault(cards, place)
    return {cards for cards, question in first.items() if question in asked}


def _head(id: str, title: str, style: Style) -> Fields:
    return {"version": 1, "id": id, "language": style.language, "title": _plain(title)}


def _first_cards(study: Study) -> Fields:
    """The lesson's own table, and its cover."""
    cell = study.first_cards
    return {"rules": cell.rules, "cover": spell(cell.cover, cell.table.pattern)} if cell else {}


def _task(study: Study, place: int, style: Style) -> Fields:
    """The cell as a lesson's, without its id. Empty for an empty note."""
    match cell := study.cells[place]:
        case Note():
            return {"say": _prose(cell.text)} if cell.text.strip() else {}
        case Quiz() if not cell.is_complete:
            raise RuleError(Statement("study.cell-in-the-way", number=place + 1))
        case Quiz():
            texts = {"text": cell.text, "right": cell.right, "because": cell.because}
            written = {name: _plain(text) for name, text in texts.items() if text.strip()}
            return {
                "ask": "multiple-choice",
                **written,
                "wrong": [*map(_plain, cell.wrong_answers)],
            }
        case Question():
            output = _output(question_output(study, place, cell, style), place)
            subject = _subject(study, place)
            assert subject is not None
            with POOL.place():
                found = exercise_for(cell, subject.cell, is_puzzle=False)
            title = ask_title(study, place, cell.ask, style)
            return found[0] if found else {"title": title, "say": output.markdown}
        case _:
            _output(cards_output(cell, style), place)
            return _shown(cell, words_for(cell, style))


def _shown(cell: CardsCell, words: Wording) -> Fields:
    labels = {place: place_label(words, place) for place in cell.rooms}
    labels[PLAY] = words("study.play")
    rows = [
        {"cards": spell(cards, cell.table.pattern), "label": label}
        for place, label in labels.items()
        if (cards := cell.cards(place))
    ]
    title = words.label(cell.game.contract) if cell.game else words(f"study.kind-{cell.kind}")
    options = {"options": cell.options} if cell.options else {}
    return {"title": title, "rules": cell.rules, **options, "show": rows}


def _joined(study: Study, tasks: dict[int, Fields]) -> Iterator[Fields]:
    """A note stands above the cards or the question that follow it, in one cell with them."""
    waiting: Fields = {}
    for place, task in tasks.items():
        if waiting and "say" in task:
            yield waiting
            waiting = {}
        cell = {**waiting, "id": f"cell-{study.cells[place].id}", **task}
        waiting = cell if isinstance(study.cells[place], Note) else {}
        if not waiting:
            yield cell
    if waiting:
        yield waiting


def _subject(study: Study, place: int) -> Subject | None:
    cell = study.cells[place]
    return subject_of(study, place, cell.ask) if isinstance(cell, Question) else None


def _note(study: Study, place: int) -> str:
    cell = study.cells[place] if 0 <= place < len(study.cells) else None
    return cell.text.strip() if isinstance(cell, Note) else ""


def _output(output: Output | Trouble, place: int) -> Output:
    if isinstance(output, Trouble):
        raise RuleError(Statement("study.cell-in-the-way", number=place + 1))
    return output


def _explanation(asked: exercises.Question, cell: CardsCell, style: Style) -> str:
    """Empty for a kind that words its own idea."""
    if isinstance(asked, ProvedQuestion):
        return ""
    names = seat_names(asked.table.seats, asked.learner)
    words = replace(words_for(cell, style), names=names, me=asked.learner)
    return " ".join(map(words.say, asked.explanation()))


def _prose(text: str) -> str:
    """For a key that is read as Markdown, in which braces would name a card."""
    return as_markdown(text).replace("{", "&#123;").replace("}", "&#125;")


def _plain(text: str) -> str:
    """For a key that is shown as it is, and may hold neither a placeholder nor a link."""
    return " ".join(text.translate(str.maketrans("{}[]", "()()")).split())


def _checked(stem: str, fields: Fields) -> CourseFile:
    name = f"{stem}.yaml"
    text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=100)
    try:
        checked_file(name, text)
    except FaultyFileError as error:
        raise RuleError(Statement("study.refused", why=error.faults[0].why)) from None
    return CourseFile(name, text)

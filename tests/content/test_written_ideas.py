"""The mined puzzles whose idea is written out, since the app's own words miss their point."""

import re

import pytest

from schafkopf.cards import Card
from schafkopf.text.wording import LITERALS, PLACEHOLDER
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.work import Tool, start, step, work_scene
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from schafkopf_tutor.learning.puzzles.story import idea_of, lines_of, model_moves
from schafkopf_tutor.shared.content.files import shipped, yaml_files
from schafkopf_tutor.shared.scene import Answer
from tests.support.scenarios import GERMAN_DECK

IDS = [
    file.stem
    for file in yaml_files(shipped("scenarios") / "mined")
    if "\nidea:" in file.read_text("utf-8")
]


@pytest.fixture(params=IDS)
def puzzle(request):
    return shipped_puzzles().puzzles.linked(request.param)


def cards_and_numbers(text):
    named = {LITERALS[name] for name, _ in PLACEHOLDER.findall(text)}
    numbers = re.findall(r"\d+", PLACEHOLDER.sub("", text))
    return {it for it in named if isinstance(it, Card)}, set(numbers)


def test_it_names_the_answer_and_the_same_cards_and_numbers_in_every_wording(puzzle):
    question, moves = puzzle.question, model_moves(puzzle.question)
    assert cards_and_numbers(puzzle.idea.en) == cards_and_numbers(puzzle.idea.de)
    assert set(question.solution.cards) <= set(puzzle.idea.cards)
    for words in (it for it in wordings(question) if it.pattern == "french"):
        nudge = question.nudge.worded(words) if question.nudge else ""
        assert not GERMAN_DECK.search(f"{idea_of(puzzle, moves, words)} {nudge}")


def test_an_open_ending_shows_how_a_card_that_it_names_is_refuted(puzzle):
    question = puzzle.question
    lines = lines_of(puzzle, model_moves(question))
    assert bool(lines) == (puzzle.kind == "open")
    for line in lines:
        assert line.caption.facts["card"] in puzzle.idea.cards
        assert question.goal.points(line.end) < question.goal.need


def test_a_nudge_is_the_first_hint_and_no_counted_hint_is_missing(puzzle):
    question, words = puzzle.question, wordings(puzzle.question)[0]
    work = start(question)
    for _ in range(5):
        work = step(question, work, Answer(command=Tool.HINT)).work
    shown = [it.text for it in work_scene(question, work, words).messages]
    assert len(shown) == work.hints
    assert not question.nudge or shown[0] == question.nudge.worded(words)

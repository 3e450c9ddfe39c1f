"""What must hold for every shipped puzzle."""

import re
from collections import Counter

import pytest

from schafkopf_tutor.content.files import Checked, read_files, shipped, yaml_files
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.exercises.proof import wordings
from schafkopf_tutor.exercises.question import NONE
from schafkopf_tutor.exercises.work import start, work_scene
from schafkopf_tutor.puzzles.check import check_scenarios
from schafkopf_tutor.puzzles.collection import all_puzzles
from schafkopf_tutor.puzzles.scenario import THEMES
from schafkopf_tutor.words import CATALOGUE
from tests.support.games import ROOT

PUZZLES = all_puzzles().puzzles
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
GERMAN_DECK = re.compile(r"\b(Eichel|Gras|Schellen|Obern?|Untern?|Sau|Sauen|Rufsau|sows?)\b")


def texts(puzzle):
    return (puzzle.title, puzzle.story, puzzle.question.nudge, puzzle.idea)


def test_check_finds_no_fault():
    checked = check_scenarios(yaml_files(shipped("scenarios")))
    assert checked.faults == ()
    assert checked.count == len(PUZZLES)


def test_every_theme_has_every_difficulty_a_name_and_a_lesson():
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in PUZZLES.values())
    assert len(counts) == 3 * len(THEMES)
    assert min(counts.values()) >= 4
    lessons = read_files(yaml_files(shipped("lessons")), Lesson).loaded
    assert set(THEMES.values()) <= {lesson.content.id for lesson in lessons}
    assert all(f"theme.{theme}" in CATALOGUE for theme in THEMES)


def test_no_puzzle_is_another_with_the_suits_changed():
    def shape(puzzle):
        scene = puzzle.question.scene(wordings(puzzle.question)[0])
        laid = [player.played for player in scene.felt.players] if scene.felt else []
        rows = (laid, *(row.cards for row in scene.rows))
        return str([sorted(face.card.rank for face in row if face) for row in rows])

    assert len(set(map(shape, PUZZLES.values()))) == len(PUZZLES)


@each_puzzle
def test_it_has_traps_that_a_learner_can_click_into(puzzle):
    question = puzzle.question
    assert question.traps
    for trap in question.traps:
        wrong = question.trapped(MISCONCEPTIONS[trap])
        assert wrong.cards or (wrong.choice or NONE) in question.choices()


@each_puzzle
def test_all_its_prose_follows_the_deck(puzzle):
    for words in wordings(puzzle.question):
        prose = " ".join(text.worded(words) for text in texts(puzzle))
        assert words.pattern == "german" or not GERMAN_DECK.search(prose)


@each_puzzle
def test_the_open_question_marks_nothing_and_shows_no_other_hand(puzzle):
    question = puzzle.question
    scene = work_scene(question, start(question), wordings(question)[0])
    players = scene.felt.players if scene.felt else ()
    answers = [face for row in scene.rows if row.id for face in row.cards]
    if question.ask == "who-takes-it":
        answers += [player.played for player in players]
    assert not any(each.mark for each in (*answers, *scene.choices))
    assert not any(face.card for player in players for face in player.cards)
    assert scene.messages == ()


def test_the_example_in_the_docs_is_sound(tmp_path):
    manual = (ROOT / "docs" / "puzzles.md").read_text("utf-8")
    example = tmp_path / "example.yaml"
    example.write_text(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    assert check_scenarios([example]) == Checked(1, ())

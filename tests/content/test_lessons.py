"""The shipped lessons."""

import re
from random import Random

import pytest

from schafkopf.cards import LONG_DECK
from schafkopf_tutor.content.files import read_files, shipped
from schafkopf_tutor.course import shipped_lessons
from schafkopf_tutor.course.check import lesson_faults
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.course.library import shipped_shelf
from schafkopf_tutor.exercises.exploring import Exploration, exploration_scene, explore
from schafkopf_tutor.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.exercises.proof import question_faults, wordings
from schafkopf_tutor.scene import Answer

each_lesson = pytest.mark.parametrize("lesson", shipped_lessons(), ids=lambda lesson: lesson.id)


def cells(lesson, role):
    return [cell for cell in lesson.cells if cell.role == role]


def test_all_load_and_pass_the_check():
    shelf = shipped_shelf()
    assert [*shelf.faults, *(fault for it in shelf.loaded for fault in lesson_faults(it))] == []
    assert [lesson.id for lesson in shipped_lessons()[:7]] == [
        "cards-and-points",
        "trump-order",
        "following-suit",
        "calling-a-sow",
        "running-away",
        "winning-and-schneider",
        "counting-runners",
    ]


@each_lesson
def test_a_lesson_is_mostly_doing(lesson):
    assert lesson.exercises >= 6
    assert cells(lesson, "drill")


@each_lesson
def test_each_trap_and_drill_draws_the_reply_to_its_misconception(lesson):
    pairs = [(c.question, trap) for c in cells(lesson, "ask") for trap in c.question.traps]
    for cell in cells(lesson, "drill"):
        pairs += [(cell.deal(n, Random(n)), trap) for n, trap in enumerate(cell.exposes)]
    for question, trap in pairs:
        assert question.judge(question.trapped(MISCONCEPTIONS[trap])).misconception == trap


@each_lesson
def test_random_exploring_always_gives_a_worded_result(lesson):
    rng = Random(lesson.id)
    for cell in cells(lesson, "explore"):
        state, words = Exploration(cell.question), wordings(cell.question)[2]
        for _ in range(60):
            scene = exploration_scene(state, cell.contracts, words)
            offers = [Answer(choice.id) for choice in scene.choices] * 4
            offers += [
                Answer(cards=(f.card,), row=r.id) for r in scene.rows if r.id for f in r.cards
            ]
            state = explore(state, rng.choice(offers), cell.contracts)
            assert set(state.question.held) <= set(LONG_DECK)
        assert list(question_faults(state.question)) == []


@each_lesson
def test_prose_for_french_cards_names_no_bavarian_suit(lesson):
    french = [w for w in wordings(cells(lesson, "ask")[0].question) if w.pattern == "french"]
    texts = [text for cell in lesson.cells for text in (cell.title, cell.say, cell.then) if text]
    for words in french:
        assert not any(re.search("Eichel|Gras|Schellen", text.worded(words)) for text in texts)


def test_the_example_in_the_docs_is_a_sound_lesson(tmp_path):
    page = (shipped("lessons").parent / "docs" / "lessons.md").read_text("utf-8")
    file = tmp_path / "example.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    (loaded,) = read_files([file], Lesson).loaded
    assert list(lesson_faults(loaded)) == []

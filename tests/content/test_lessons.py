"""The shipped lessons."""

import re
from random import Random
from textwrap import indent

import pytest

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.check import lesson_faults
from schafkopf_tutor.learning.course.dealer import deal
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import shipped_lessons
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.exercises.exploration import Exploration, exploration_scene, explore
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.rule_model import ENGINE
from schafkopf_tutor.shared.content.files import read_files, shipped, yaml_files
from schafkopf_tutor.shared.scene import Answer
from tests.support.believers import worked

each_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.id)


def cells(lesson, role):
    return [cell for cell in lesson.cells if cell.role == role]


def test_all_load():
    assert read_files(yaml_files(shipped("lessons")), Lesson).faults == ()
    assert len(all_lessons()) >= 40


@each_lesson
def test_a_lesson_passes_the_check(lesson):
    (loaded,) = (it for it in shipped_lessons().loaded if it.content is lesson)
    assert list(lesson_faults(loaded)) == []


@each_lesson
def test_two_drills_of_a_lesson_do_not_share_the_default_title(lesson):
    assert sum(not cell.title for cell in cells(lesson, "drill")) <= 1


@each_lesson
def test_a_lesson_is_mostly_doing(lesson):
    assert lesson.exercises >= 6
    assert cells(lesson, "drill")


@each_lesson
def test_a_learner_who_knows_the_rules_passes(lesson):
    rng = Random(lesson.id)
    questions = [cell.question for cell in cells(lesson, "ask")]
    questions += [cell.deal(n, rng) for cell in lesson.drills for n in range(cell.rounds)]
    for question in questions:
        work, _ = worked(ENGINE, question, rng)
        assert work.is_flawless, question.written()


@each_lesson
def test_a_learner_with_one_misconception_fails_and_gets_its_reply(lesson):
    rng = Random(lesson.id)
    pairs = [(cell.question, trap) for cell in cells(lesson, "ask") for trap in cell.traps]
    for cell in lesson.drills:
        pairs += [(cell.deal(n, rng), trap) for n, trap in enumerate(cell.exposes)]
    for question, trap in pairs:
        # Where he believes that several cards will do, he may pick a right one by luck.
        tries = (worked(MISCONCEPTIONS[trap], question, rng)[1] for _ in range(40))
        assert next(it for it in tries if not it.correct).misconception in question.traps


def test_every_misconception_is_in_a_drill():
    drilled = {trap for it in all_lessons() for cell in it.drills for trap in cell.exposes}
    assert sorted(set(MISCONCEPTIONS) - drilled) == []


@each_lesson
def test_drills_work_at_another_table(lesson):
    rng = Random(lesson.id)
    jack = {"partner": "jack", "double_on_the_bump": True, "leaster_needs_trick": False}
    tables = [load_rules("wirtshaus"), load_rules("kurz")]
    own = rng.choice(tables) if lesson.table.ladder else load_rules("sheepshead", jack)
    for cell in lesson.drills:
        question = deal(lesson, cell, own, 0, rng)
        faults = list(question_faults(question))
        # Other prices may swap two good answers. What must hold is that each keeps its grade.
        if faults and all(it.key == "proof.fault" for it in faults):
            assert question.is_confirmed(question.proof)
        else:
            assert faults == []


@each_lesson
def test_random_exploring_always_gives_a_worded_result(lesson):
    rng = Random(lesson.id)
    for cell in cells(lesson, "explore"):
        state, words = Exploration(cell.question), wordings(cell.question)[2]
        for _ in range(25):
            scene = exploration_scene(state, cell.contracts, words)
            offers = [Answer(choice.id) for choice in scene.choices] * 4
            offers += [
                Answer(cards=(f.card,), row=r.id) for r in scene.rows if r.id for f in r.cards
            ]
            state = explore(state, rng.choice(offers), cell.contracts)
            assert set(state.question.held) <= set(state.question.table.deck)
        assert list(question_faults(state.question)) == []


def examples_in(page):
    text = (shipped("lessons").parent / "docs" / "teachers" / page).read_text("utf-8")
    return re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)


def test_the_examples_in_the_docs_make_a_sound_lesson(tmp_path):
    examples = [*examples_in("questions.md"), examples_in("texts.md")[0]]
    more_cells = "".join(
        f"  - id: example-{number}\n" + indent(it, "    ") for number, it in enumerate(examples)
    )
    file = tmp_path / "example.yaml"
    file.write_text(examples_in("lessons.md")[0] + more_cells, "utf-8")
    (loaded,) = read_files([file], Lesson).loaded
    assert list(lesson_faults(loaded)) == []

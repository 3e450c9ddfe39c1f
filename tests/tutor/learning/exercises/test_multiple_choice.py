import json
from datetime import date

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.puzzle import print_puzzles
from schafkopf_tutor.learning.course.check import lesson_faults
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.work import start, step, work_scene
from schafkopf_tutor.learning.puzzles.collection import read_collection
from schafkopf_tutor.shared.content.files import read_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.scenarios import check_scenarios

WORDS = Wording(catalogue=CATALOGUE)
LESSON = """\
version: 1
id: mine
language: en
title: Mine
summary: Mine.
cells:
  - id: top
    ask: multiple-choice
    text: Which card is trump #1?
    right: {en: "{EO}", de: "Natürlich {EO}"}
    wrong:
      - The <b>blue</b> one
      - answer: "{HA}"
        reply: It only counts the most.
    because: Nothing beats it.
"""
PUZZLE = """\
version: 1
id: mine
language: en
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
idea: Count them.
question: {ask: multiple-choice, text: "How many trumps?", right: 14, wrong: [8, 100]}
"""


def read(tmp_path, text=LESSON):
    file = tmp_path / "mine.yaml"
    file.write_text(text, "utf-8")
    return read_files([file], Lesson)


@pytest.fixture
def question(tmp_path):
    (loaded,) = read(tmp_path).loaded
    assert list(lesson_faults(loaded)) == []
    return loaded.content.cells[0].question


def after_pressing(question, label):
    (choice,) = (it for it in question.scene(WORDS).choices if it.label == label)
    return work_scene(question, step(question, start(question), choice.answer).work, WORDS)


@pytest.mark.parametrize(
    ("label", "tone", "reply"),
    [
        ("The Eichel Ober", "good", "Nothing beats it."),
        ("The Herz sow", "bad", "It only counts the most."),
        ("The <b>blue</b> one", "bad", "Try another answer."),
    ],
)
def test_each_answer_gets_its_reply(question, label, tone, reply):
    scene = after_pressing(question, label)
    assert scene.prompt == "Which card is trump #1?"
    assert [(it.tone, it.text) for it in scene.messages] == [(tone, reply)]


def test_the_answers_follow_the_language_and_the_deck(question):
    scene = question.solved_scene(Wording("de", "french", catalogue=CATALOGUE))
    assert [it.label for it in scene.choices] == ["Natürlich die Kreuz-Dame"]


def test_neither_place_nor_id_tells_the_right_answer(question):
    variants = [question.changed(text={"en": f"Question {n}"}) for n in range(30)]
    assert {it.solution.choice for it in variants} == {"a", "b", "c"}
    assert all(list(it.choices()) == ["a", "b", "c"] for it in variants)


def test_it_is_the_same_question_after_it_was_stored(question):
    assert parse_question(question.written()).scene(WORDS) == question.scene(WORDS)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("The <b>blue</b> one", "the eichel ober", 12, "twice"),
        ("The <b>blue</b> one", "long " * 50, 12, "200 characters"),
        ("The <b>blue</b> one", "\n      - ".join("12345"), 11, "at most 5"),
        ("reply:", "replay:", 14, "reply"),
        ("It only counts", "It counts {XY}", 14, "{XY}"),
        ("Nothing beats it", "See [runners](term:runners)", 15, "linked only"),
        ("ask: multiple", "explore: multiple", 8, "explored"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, cause):
    (fault,) = read(tmp_path, LESSON.replace(old, new)).faults
    assert fault.line == line
    assert cause in WORDS.say(fault.why)


def test_as_a_daily_puzzle_it_has_sorted_figures_and_no_record(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text(PUZZLE, "utf-8")
    assert check_scenarios([tmp_path / "mine.yaml"]).faults == ()
    days = "".join(f"  2027-01-{day:02}: mine\n" for day in range(4, 11))
    (tmp_path / "days.yaml").write_text(f"version: 1\nid: schafkopf\ndays:\n{days}", "utf-8")
    collection = read_collection(tmp_path)
    scene = collection.puzzles["mine"].question.scene(WORDS)
    assert [it.label for it in scene.choices] == ["8", "14", "100"]
    assert print_puzzles(collection, date(2027, 1, 4), 1, "schafkopf", True, "en") == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["record"], line["solutions"]) == (None, ["14"])
    assert line["question"]["ask"] == "multiple-choice"


def test_only_a_rule_puzzle_does_without_a_deal(tmp_path):
    (tmp_path / "mine.yaml").write_text(PUZZLE.replace("kind: rule", "kind: deduce"), "utf-8")
    (fault,) = check_scenarios([tmp_path / "mine.yaml"]).faults
    assert fault.why.key == "scenario.needs-origin"

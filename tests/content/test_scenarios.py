"""What must hold for the shipped puzzles: for every written one, and a sample of the mined."""

import re
from collections import Counter
from random import Random

import pytest

from schafkopf.coach.comparison import compare
from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.question import NONE
from schafkopf_tutor.learning.exercises.work import start, work_scene
from schafkopf_tutor.learning.puzzles.check import Reproof, puzzle_faults
from schafkopf_tutor.learning.puzzles.claims import false_hints
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.index import read_index
from schafkopf_tutor.learning.puzzles.story import idea_of, model_moves, story_of, title_of
from schafkopf_tutor.learning.puzzles.temptation import obvious_card
from schafkopf_tutor.learning.puzzles.themes import THEMES
from schafkopf_tutor.shared.content.files import Checked, shipped, yaml_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.games import ROOT
from tests.support.scenarios import GERMAN_DECK, check_scenarios

PUZZLES, MINED = all_puzzles().puzzles, read_index(shipped("scenarios") / "mined")
WRITTEN = [id for id in PUZZLES if id not in MINED]
# Whole deals take seconds to solve; `check --reprove` covers them.
WHOLE_DEALS = {"choosing-the-game", "burying"}
QUICK = sorted(
    id for id, it in MINED.items() if id in PUZZLES.entries and not WHOLE_DEALS & {*it.themes}
)
SAMPLE = Random(6).sample(QUICK, 60)


def test_no_written_file_is_left_out():
    files = [
        it for it in yaml_files(shipped("scenarios")) if not {"mined", "daily"} & set(it.parts)
    ]
    assert {file.stem for file in files} == set(WRITTEN)


def test_the_index_lists_exactly_the_mined_files():
    folder = shipped("scenarios") / "mined"
    assert {entry.file(folder) for entry in MINED.values()} == set(yaml_files(folder))


@pytest.mark.parametrize(("game", "least"), [("schafkopf", 1000), ("sheepshead", 400)])
def test_there_are_enough_of_every_kind_and_theme(game, least):
    entries = [entry for entry in PUZZLES.entries.values() if entry.game == game]
    kinds, themes = Counter(it.kind for it in entries), Counter(it.themes[0] for it in entries)
    assert len(entries) >= least
    assert len(kinds) == 4 and min(kinds.values()) >= 0.15 * len(entries)
    assert len(themes) >= 20


def test_every_theme_has_puzzles_a_name_and_a_lesson():
    used = {(theme, it.game) for it in PUZZLES.entries.values() for theme in it.themes}
    assert {theme for theme, _ in used} == set(THEMES)
    assert all(f"theme.{theme}" in CATALOGUE for theme in THEMES)
    assert {THEMES[theme].lesson(game) for theme, game in used} <= {it.id for it in all_lessons()}


@pytest.mark.parametrize("id", SAMPLE)
def test_a_new_search_bears_out_the_proof_and_the_predicate_the_theme(id):
    puzzle = PUZZLES[id]
    assert list(puzzle_faults(puzzle, Reproof(seed=2026))) == []
    question = puzzle.question
    if question.ask == "open-ending":
        root, tempting = question.root, question.first.tempting
        tactics = (compare(root.view, card, tempting, root.deal).tactic for card in root.winners)
        assert puzzle.themes[-1] in {it.theme for it in tactics if it}
    if question.ask == "hidden-card":
        assert question.tactic.theme == puzzle.theme
        assert question.assessment.action.card in question.solution.cards


@pytest.mark.parametrize("share", [0.08, pytest.param(1, marks=pytest.mark.long)])
def test_every_hint_is_true_of_its_cards(share):
    load_kernels()
    ids = sorted(it.id for it in PUZZLES.entries.values() if it.kind != "rule")
    asked = Random(7).sample(ids, round(share * len(ids)))
    assert [(id, hint) for id in asked for hint in false_hints(PUZZLES[id].question)] == []


def test_the_obvious_card_fails_in_most_that_ask_for_the_best():
    asked = [PUZZLES[id].question for id in SAMPLE]
    asked = [it for it in asked if it.ask in ("open-ending", "hidden-card")]
    assert sum(obvious_card(it.view) not in it.solution.cards for it in asked) > len(asked) / 2


def test_no_written_puzzle_is_another_with_the_suits_changed():
    def shape(id):
        question = PUZZLES[id].question
        scene = question.scene(wordings(question)[0])
        laid = [player.played for player in scene.felt.players] if scene.felt else []
        rows = (laid, *(row.cards for row in scene.rows))
        ranks = ([face.card.rank if face.card else -1 for face in row if face] for row in rows)
        return str([sorted(row) for row in ranks])

    assert len(set(map(shape, WRITTEN))) == len(WRITTEN)


@pytest.mark.parametrize("id", WRITTEN)
def test_a_written_one_is_sound_and_has_traps_that_a_learner_can_click_into(id):
    question = PUZZLES[id].question
    assert list(puzzle_faults(PUZZLES[id])) == []
    assert question.traps
    for trap in question.traps:
        wrong = question.trapped(MISCONCEPTIONS[trap])
        assert wrong.cards or (wrong.choice or NONE) in question.choices()


def test_all_prose_follows_the_deck():
    for puzzle in map(PUZZLES.get, (*WRITTEN, *SAMPLE)):
        question = puzzle.question
        for words in (it for it in wordings(question) if it.pattern == "french"):
            said = [title_of(puzzle, words), story_of(puzzle, words)]
            said += [idea_of(puzzle, model_moves(question), words)]
            said += [question.nudge.worded(words)] if question.nudge else []
            assert not GERMAN_DECK.search(" ".join(said)), puzzle.id


def test_an_unanswered_puzzle_marks_nothing_and_shows_no_hidden_hand():
    for puzzle in map(PUZZLES.get, (*WRITTEN, *SAMPLE)):
        question = puzzle.question
        scene = work_scene(question, start(question), wordings(question)[0])
        players = scene.felt.players if scene.felt else ()
        answers = [face for row in scene.rows if row.id for face in row.cards]
        if question.ask == "who-takes-it":
            answers += [player.played for player in players]
        assert not any(each.mark for each in (*answers, *scene.choices)), puzzle.id
        assert any(face.card for it in players for face in it.cards) == (puzzle.kind == "open")
        assert scene.messages == ()


@pytest.mark.parametrize("number", [0, 1])
def test_an_example_in_the_docs_is_sound(tmp_path, number):
    manual = (ROOT / "docs" / "teachers" / "puzzles.md").read_text("utf-8")
    example = tmp_path / "example.yaml"
    example.write_text(re.findall("```yaml\n(.*?)```", manual, re.DOTALL)[number], "utf-8")
    assert check_scenarios([example]) == Checked(1, ())

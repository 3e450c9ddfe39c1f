import pytest
import yaml
from typer.testing import CliRunner

from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import app
from schafkopf_tutor.games.analysis.position import known_to
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import Note, Question, Quiz, TrickCell
from schafkopf_tutor.learning.studies.course import lesson_of, puzzle_of
from schafkopf_tutor.learning.studies.examples import EXAMPLES, example
from schafkopf_tutor.learning.studies.positions import cells_of, deal_cell
from schafkopf_tutor.shared.content.files import read_text
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.studies import NASTY, every_kind, hand, played, study_of

STYLE = Style("en")


def passes_check(file, folder):
    (folder / file.name).write_text(file.text, "utf-8")
    result = CliRunner().invoke(app, ["check", str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return yaml.safe_load(file.text)


def puzzle(study, place):
    return puzzle_of(study, "k", place, "trump-order", "easy", STYLE)


def questions(study):
    file = lesson_of(study, "k", STYLE)
    return read_text(file.text, file.name, Lesson).loaded[0].content.questions


def test_a_study_with_every_kind_of_cell_becomes_a_lesson_that_passes_check(tmp_path):
    study = every_kind()
    file = lesson_of(study, "k", Style("de"))
    cells = passes_check(file, tmp_path)["cells"]
    asked = {cell.get("ask") for cell in cells}
    assert asked >= {"best-bid", "runners", "price", "legal-cards", "multiple-choice", "share"}
    assert {"odds", "simulate", "review"} <= {study.cells[place].ask for place in file.told}
    assert "<img" not in cells[0]["say"].replace("\\<", "")


@pytest.mark.parametrize("preset", EXAMPLES)
def test_an_example_becomes_a_lesson(preset, tmp_path):
    words = Wording(family=load_rules(preset).family, catalogue=CATALOGUE)
    cells = passes_check(lesson_of(example(preset, words), "k", STYLE), tmp_path)["cells"]
    assert [it["ask"] for it in cells if "ask" in it] == ["best-bid", "legal-cards", "trick-winner"]
    assert cells[0]["say"].startswith("This study is yours")


@pytest.mark.parametrize(
    ("ending", "value"),
    [(None, 100), ("won-schneider", 120), ("won-schwarz", 140), ("lost", 100)],
)
def test_a_lesson_has_the_price_of_its_study(ending, value):
    price = Question(ask="price", ending=ending, partner="SO", kontras=1)
    [asked] = questions(study_of(hand(contract="sauspiel-G", declarer=0), price))
    assert asked.solution.choice == str(value)


def test_a_deal_of_which_one_hand_is_known_is_asked_from_that_hand():
    deal = played(load_rules("schafkopf"), 8, 5)
    [cell] = cells_of(known_to(deal, deal.to_move))
    [asked] = questions(study_of(cell, Question(ask="legal")))
    assert set(asked.solution.cards) == set(deal.view(deal.to_move).legal_cards())


@pytest.mark.parametrize(
    ("cells", "ask"),
    [
        ((hand(trick="E7", contract="wenz"), Question(ask="legal")), "legal-cards"),
        ((TrickCell(typed={"trick": "EA H7 EK SU"}), Question(ask="taker")), "trick-winner"),
        ((hand(), Question(ask="bids")), "callable-sows"),
        ((hand(contract="solo-H"), Question(ask="runners")), "runners"),
        ((Quiz(text="Who?", right="Sepp", wrong="Resi"),), "multiple-choice"),
    ],
)
def test_a_question_about_the_rules_becomes_a_puzzle(cells, ask, tmp_path):
    written = passes_check(puzzle(study_of(Note(text=NASTY), *cells), len(cells)), tmp_path)
    assert (written["kind"], written["question"]["ask"]) == ("rule", ask)
    assert "pictures.invalid" in written["story"] and written["idea"]


@pytest.mark.parametrize(("ask", "kind"), [("solve", "open-ending"), ("advice", "hidden-card")])
def test_a_position_with_one_clear_card_becomes_a_puzzle_with_its_proof(ask, kind, tmp_path):
    shipped = shipped_puzzles().puzzles
    scenarios = (shipped.linked(id) for id in sorted(shipped.entries))
    deal = next(it.deal for it in scenarios if it and it.question.ask == kind)
    study = study_of(deal_cell(deal, deal.to_move), Question(ask=ask), Note(text="Count first."))
    written = passes_check(puzzle(study, 1), tmp_path)
    assert (written["question"]["ask"], written["idea"]) == (kind, "Count first.")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lesson_of(study_of(Note()), "k", STYLE), "nothing-to-teach"),
        (lambda: lesson_of(study_of(hand("EO XX")), "k", STYLE), "cell-in-the-way"),
        (lambda: lesson_of(study_of(Quiz(text="Who?")), "k", STYLE), "cell-in-the-way"),
        (lambda: puzzle(study_of(Question(ask="legal")), 0), "cell-in-the-way"),
        (lambda: puzzle(study_of(hand(contract="solo-H"), Question(ask="advice")), 1), "advice"),
    ],
)
def test_what_cannot_be_taught_is_refused_with_its_cause(make, cause):
    with pytest.raises(RuleError, match=cause) as refused:
        make()
    assert refused.value.why.key in CATALOGUE

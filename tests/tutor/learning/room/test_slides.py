"""Slides from every source: on the projector, on a phone and on paper."""

import json
from collections import Counter
from functools import cache
from random import Random
from xml.etree.ElementTree import tostring

import pytest

from schafkopf.cards import parse_cards
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.analysis.position import Moment, Sketch, position_code
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.link import board_code
from schafkopf_tutor.games.practice.arrangement import as_bid
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises.kinds import KINDS
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.room import sources
from schafkopf_tutor.learning.room.links import linked_position
from schafkopf_tutor.learning.room.phone import phone_scene
from schafkopf_tutor.learning.room.screen import screen
from schafkopf_tutor.learning.room.slide import read_slide
from schafkopf_tutor.learning.room.tally import open_bars, right_answers, right_votes, solved_bars
from schafkopf_tutor.learning.room.worksheet import worksheet_html
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.search_pool import assessed
from schafkopf_tutor.store.slides import Stage
from tests.support.games import deal_of
from tests.support.positions import HANDS
from tests.support.room import words_for

SCHAFKOPF = load_rules("schafkopf")
PUZZLE_KINDS = ("rule", "deduce", "open", "hidden")


@cache
def samples():
    """One slide for each kind of question that the lessons ask, and for each kind of puzzle."""
    cells = {
        cell.question.ask: (lesson, cell)
        for lesson in all_lessons()
        for cell in lesson.cells
        if cell.role == "ask"
    }
    found = {ask: [*sources.cell_slides(*it, Random(1))][-1] for ask, it in cells.items()}
    puzzles = all_puzzles().puzzles
    ids = {it.kind: it.id for it in puzzles.entries.values()}
    return found | {kind: sources.puzzle_slide(puzzles[id]) for kind, id in ids.items()}


def stored(slide):
    return read_slide(json.loads(json.dumps(slide.to_json())))


def html(slide, stage, votes=()):
    shown = screen(slide, stage, Counter(votes), words_for(slide.asked))
    return tostring(shown, encoding="unicode")


@pytest.fixture(scope="module", autouse=True)
def coach():
    load_kernels()


@pytest.mark.parametrize("name", [*sorted(KINDS.keys() & samples().keys()), *PUZZLE_KINDS])
def test_the_solution_comes_with_the_last_stage_and_no_earlier(name):
    slide = stored(samples()[name])
    words = words_for(slide.asked, "de")
    assert slide.scene(words) == samples()[name].scene(words)
    words = words_for(slide.asked)
    right = right_answers(slide, words)[0]
    reason, vote = words.say(slide.asked.explanation()[-1]), slide.vote(right)
    solved = screen(slide, Stage.SOLVED, Counter([vote]), words)
    assert reason in "".join(solved.itertext())
    assert solved.find(".//*[@class='bar right']/b").text == "1 ✓"
    assert phone_scene(slide, Stage.SOLVED, slide.answer(vote), words).messages[0].tone == "good"
    # While the poll is open, not even the votes show.
    assert html(slide, Stage.OPEN, [vote]) == html(slide, Stage.OPEN)
    for stage in (Stage.OPEN, Stage.CHART):
        shown = screen(slide, stage, Counter([vote]), words)
        assert reason not in "".join(shown.itertext())
        assert "✓" not in "".join(shown.itertext())
        scene = phone_scene(slide, stage, right, words)
        assert "'right'" not in repr(scene) and reason not in repr(scene)


def test_the_chart_counts_equal_answers_together_and_adds_the_right_one_only_at_the_end():
    hand, trick = parse_cards("GO SU H7 EZ EK GA G8 SK"), parse_cards("EA")
    slide = sources.position_slide(Sketch(SCHAFKOPF, hand, trick, parse_contract("wenz")))
    given = ["GO SU", "SU GO", "H7", "EZ", "EK", "GA", "G8", "SK"]
    votes = Counter(slide.vote(Answer(cards=parse_cards(it))) for it in given)
    before, after = open_bars(slide, votes), solved_bars(slide, votes, words_for(slide.asked))
    assert [it.votes for it in before] == [2, 1, 1, 1, 1, 2]
    assert [(it.votes, it.is_right) for it in after[-2:]] == [(0, True), (2, False)]
    assert set(after[-2].answer.cards) == set(parse_cards("EZ EK"))
    assert right_votes(slide, votes) == 0


def test_a_position_from_the_board_is_graded_as_a_review_grades_it_and_hides_the_other_hands():
    deal = deal_of(hands=list(HANDS), contract="sauspiel-G", declarer=0)
    back = "studies%3Fshared%3D1-" + "a" * 5000
    link = f"Look: http://host/board?back={back}&lines={board_code(Board.of(deal, 0))}."
    slide = stored(sources.position_slide(linked_position(link)))
    found, words = assessed(deal.view(0)), words_for(slide.asked)
    good = {it.action.card for it in found.choices if grade_of(found, it.action) is Grade.GOOD}
    right = [it.cards[0] for it in right_answers(slide, words)]
    assert (right[0], set(right)) == (found.action.card, good)
    wrong = Answer(cards=(next(it for it in deal.hands[0] if it not in good),))
    assert phone_scene(slide, Stage.SOLVED, wrong, words).messages[0].tone == "bad"
    assert html(slide, Stage.SOLVED).count("data-picture") == len(deal.hands[0])
    assert slide.position.deal.hands[1:] == (None, None, None)


def test_an_arranged_deal_gives_a_slide_for_each_decision():
    setups = (shuffle(load_rules("sheepshead"), seed) for seed in range(50))
    setup = next(it for it in setups if as_bid(it).declarer == 0)
    slides = [stored(it) for it in sources.deal_slides(Moment(Deal.start(setup), 0), 4)]
    assert {it.asked.shape for it in slides} == {"choice", "cards", "card"}
    for slide in slides:
        vote = slide.vote(slide.asked.model_answer)
        assert "1 ✓" in html(slide, Stage.SOLVED, [vote])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: linked_position("http://host/play"), "not-a-link"),
        (lambda: linked_position("board?lines=1-aaaa"), "mangled"),
        (lambda: sources.typed_slide("Who?", "Sepp", [], "en"), "needs-answers"),
        (lambda: sources.typed_slide("Who?", "Sepp", ["sepp"], "en"), "twice"),
        (lambda: sources.typed_slide("Who has {XY}?", "Sepp", ["Resi"], "en"), "placeholder"),
        (lambda: sources.position_slide(Sketch(SCHAFKOPF, parse_cards("EO GO"))), "size"),
    ],
)
def test_what_cannot_be_asked_is_refused_with_its_cause(make, cause):
    with pytest.raises(RuleError) as refused:
        make()
    assert cause in refused.value.why.key


def test_a_link_to_a_whole_trick_asks_who_takes_it():
    trick = Sketch(SCHAFKOPF, trick=parse_cards("EA H7 EK SU"))
    slide = sources.position_slide(linked_position(f"board?position={position_code(trick)}"))
    assert slide.asked.solution.cards == parse_cards("SU")


def test_a_worksheet_has_its_solutions_only_if_asked_and_keeps_a_teachers_text_as_text():
    typed = sources.typed_slide("<img src=x> Who?", "<b>Sepp</b>", ["Resi"], "en")
    slides, words = [typed, *samples().values()], words_for(typed.asked)
    bare, solved = (worksheet_html("<i>Week", slides, words, words_for, it) for it in (False, True))
    reason = words.say(samples()["points"].asked.explanation()[0])
    assert (reason in bare, reason in solved) == (False, True)
    assert solved.count("<section") == 2 * bare.count("<section") == 2 * len(slides)
    assert not any(it in solved for it in ("<img src=x", "<b>Sepp</b> ", "<i>Week", "term:"))
    assert "&lt;b&gt;Sepp" in bare

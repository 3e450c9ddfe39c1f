"""Questions that the coach grades, the guided deal, and counting."""

import subprocess
import sys
from random import Random

import pytest
from pydantic import ValidationError

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises import bank
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.learning.exercises.work import (
    Work,
    current,
    lead_in,
    start,
    step,
    work_scene,
)
from schafkopf_tutor.shared.content.causes import first_cause
from schafkopf_tutor.shared.scene import Answer

TACTICS = [
    lesson
    for lesson in all_lessons()
    if lesson.track == "tactics" or lesson.id in ("sheepshead-picking", "sheepshead-tactics")
]
STRONG = {"ask": "best-bid", "hand": "EO HO GU HK H8 EA G9 G7"}


def asked(lesson, cell):
    cells = next(it for it in TACTICS if it.id == lesson).cells
    return next(it for it in cells if it.id == cell).question


def cards(codes):
    return Answer(cards=parse_cards(codes))


def reply(question, answer):
    return wordings(question)[0].say(question.judge(answer).reply)


def doubts(fields):
    question = parse_question(fields)
    return [wordings(question)[0].say(why) for why in question.doubts()]


def test_a_poor_card_gets_a_reply_of_its_own_and_an_illegal_one_its_rule():
    question = asked("smearing-and-shedding", "last-seat")
    assert question.judge(cards("EZ")).correct
    assert "safely your side’s, and the Eichel eight adds 0" in reply(question, cards("E8"))
    assert question.judge(cards("GU")).reply.key == "refusal.follow-suit"


def test_an_equal_card_is_right_and_is_told_so():
    question = asked("declarer-leads", "run")
    for code in ("S7", "S8", "S9"):
        assert question.judge(cards(code)).correct
    assert question.explanation_after(cards("S9"))[0].id == "as-good"


def test_without_a_proof_nothing_is_wrong_and_check_writes_the_line():
    question = parse_question(STRONG)
    assert question.judge(Answer("pass")).correct
    [fault] = doubts(STRONG)
    assert "Write this line: proof: {good: {play: " in fault


@pytest.mark.parametrize(
    ("proof", "fault"),
    [
        ({"good": {"pass": 50}, "poor": {"play": 50}}, "recommends “pass”"),
        ({"good": {"play": 20}, "poor": {"pass": 50}}, "another chance"),
        ({"good": {"play": 85}, "fair": {"pass": 50}}, "nothing to learn"),
    ],
)
def test_the_coach_contradicts_a_false_proof(proof, fault):
    assert fault in doubts({**STRONG, "proof": proof})[0]


def test_a_proof_of_another_position_is_refused():
    with pytest.raises(ValidationError, match=r"proof\.stale"):
        parse_question({**STRONG, "proof": {"good": {"EO": 80}}})


def test_the_hidden_cards_do_not_change_the_proof():
    question = asked("seeking-the-sow", "with-points")
    me, first, second, third = question.hands
    swapped = question.changed(hands=(me, second, first, third))
    assert swapped.deal.setup != question.deal.setup
    assert swapped.study() == question.study()


@pytest.mark.parametrize("lesson", TACTICS, ids=lambda lesson: lesson.id)
def test_each_lesson_ends_in_a_guided_deal_that_can_be_played_through(lesson):
    question = lesson.cells[-1].question
    work, words = start(question), wordings(question)[3]
    while not work.is_done:
        guidance = question.steps[len(work.moves)].say.worded(words)
        assert guidance in [it.text for it in work_scene(question, work, words).messages]
        work = step(question, work, current(question, work).model_answer).work
        assert all(not row.id for it in lead_in(question, work, words) for row in it.rows)
    assert work.is_flawless
    assert len(work.moves) == len(question.steps) >= 3
    assert work_scene(question, work, words).messages[-1].text == words.say(
        question.end.bill.result
    )


def test_a_guided_deal_allows_another_try_and_resumes_from_saved_work():
    question = asked("judging-a-sauspiel", "guided")
    work, judgement = step(question, start(question), Answer("pass"))
    assert (judgement.correct, work.moves) == (False, ())
    work = step(question, step(question, work, Answer(command=Tool.HINT)).work, Answer("play")).work
    assert (work.wrong, work.hints, work.slips) == ((), 0, 2)
    saved = Work.model_validate(work.model_dump(mode="json"))
    assert current(question, saved) is question.stops[1].asked
    work = step(question, saved, Answer(command=Tool.REVEAL)).work
    assert not work.is_done
    while not work.is_done:
        work = step(question, work, current(question, work).model_answer).work
    assert (work.solved, work.revealed) == (False, True)


def test_a_guided_deal_with_more_steps_than_decisions_is_refused():
    question = asked("endings", "guided")
    with pytest.raises(ValidationError, match="too-many-steps"):
        question.changed(steps=[*question.steps, *[{"say": question.steps[0].say}] * 3])


def test_tactics_load_and_drill_without_numba():
    code = (
        "import sys, random; from schafkopf_tutor.learning.course import all_lessons\n"
        "lesson = next(it for it in all_lessons() if it.id == 'declarer-leads')\n"
        "question = lesson.drills[0].deal(0, random.Random(0))\n"
        "assert question.judge(question.model_answer).correct and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_banked_decision_loads_with_a_poor_choice_and_the_coach_confirms_a_sample():
    questions = [parse_question(entry.fields) for entry in bank.entries()]
    assert len(questions) > 500
    assert all(question.proof.poor for question in questions)
    assert [why for it in questions[::40] for why in question_faults(it)] == []


def test_a_drill_keeps_to_the_learners_deck():
    short = Setting(options={"deck": "short"}, contract="solo-G")
    question = deal_question("best-defence", [short], None, Random(1))
    assert (question.table.hand_size, question.contract.kind) == (6, "solo")


@pytest.mark.parametrize(
    "kind",
    ["trumps-out", "unbeatable", "who-is-void", "side-points", "points-needed", "winning-cards"],
)
@pytest.mark.parametrize("rules", ["schafkopf", "kurz", "sheepshead"])
def test_counting_questions_can_be_dealt_at_any_table(kind, rules):
    question = deal_question(kind, [Setting(rules=rules)], None, Random(kind))
    assert list(question_faults(question)) == []


@pytest.mark.parametrize(
    ("lesson", "cell", "answer"),
    [
        ("counting-points", "your-side", "41"),
        ("counting-points", "sixty", "26"),
        ("counting-points", "thirty", "15"),
        ("counting-trumps", "three-rounds", "3"),
    ],
)
def test_counts(lesson, cell, answer):
    assert asked(lesson, cell).solution.choice == answer


# The picker's under card is a trump. It falls in the first trick, which forehand's ace takes.
UNDER = {
    "rules": "sheepshead",
    "contract": "call-AS",
    "hands": [
        "S8 GA GZ GU E7 SU",
        "SA SZ E8 G9 EU G8",
        "HA HU S7 EZ EO GO",
        "H7 G7 E9 GK HK H8",
        "HZ SK SO S9 EK H9",
    ],
    "blind": "EA HO",
    "declarer": 2,
    "bury": "EZ HA",
    "under": "HU",
}
BETTEL = {
    "rules": "wirtshaus",
    "contract": "bettel",
    "hands": [
        "EA EZ EK EO GA GZ GK GO",
        "EU E9 E8 E7 GU G9 G8 G7",
        "HA HZ HK HO SA SZ SK SO",
        "HU H9 H8 H7 SU S9 S8 S7",
    ],
    "declarer": 1,
    "play": "EA E7 HA S7",
}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"ask": "who-takes-it", **UNDER, "play": "GA G8 HU G7 H9", "seat": 0}, "needs-no-under"),
        ({"ask": "winning-cards", **UNDER, "play": "GA G8 HU G7"}, "needs-no-under"),
        ({"ask": "unbeatable", **UNDER, "play": "SU SA EO H7 S9"}, "needs-no-under"),
        ({"ask": "best-card", **BETTEL}, "not-for-points"),
        ({"ask": "points-needed", **BETTEL}, "not-for-points"),
    ],
)
def test_a_question_is_refused_where_its_reasons_would_be_false(fields, fault):
    with pytest.raises(ValidationError) as caught:
        parse_question(fields)
    assert first_cause(caught.value).why.id == fault


def test_the_tally_of_trumps_counts_a_buried_one():
    changes = {"contract": "alone", "bury": "EZ S7", "under": "", "play": "SU SA EO H7 S9"}
    question = parse_question({"ask": "trumps-out", **UNDER, **changes})
    assert question.solution.choice == "6"
    assert wordings(question)[0].say(question.explanation()[0]) == (
        "Of 14 trumps, 4 have been played, you hold 3, and you buried 1."
    )


@pytest.mark.parametrize("kind", ["may-crack", "picker-points"])
def test_a_drill_that_needs_a_blind_deals_nothing_without_one(kind):
    assert deal_question(kind, [Setting(contract="sauspiel-G")], None, Random(0), 5) is None

"""The questions that only puzzles ask, on positions small enough to follow by eye."""

import pytest
from pydantic import TypeAdapter, ValidationError

from schafkopf.cards import parse_cards
from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.work import start, step
from schafkopf_tutor.learning.puzzles.kinds import PuzzleQuestion, hidden_moves, proved
from schafkopf_tutor.learning.puzzles.kinds.every_deal import Deals
from schafkopf_tutor.shared.scene import Answer

parse = TypeAdapter(PuzzleQuestion).validate_python

RAN_AWAY = {
    "contract": "sauspiel-E",
    "hands": [
        "GO H9 EA EK E8 E7 S9 S8",
        "HO SO HU SU H8 E9 GA G7",
        "EO EU HZ H7 EZ G9 G8 SK",
        "GU HA HK GZ GK SA SZ S7",
    ],
    "declarer": 1,
    "play": "E7 E9 EZ HK GK H9 G7 G8 S8 H8 SK S7 HO EO HA GO",
    "seat": 2,
}
THREE_VOIDS = {
    "contract": "sauspiel-G",
    "hands": [
        "G7 S9 HZ E8 GO GZ GK EU",
        "GA HA HU EZ H7 SU E9 E7",
        "G8 EA H9 HK HO G9 SO H8",
        "GU SA EO S7 S8 EK SZ SK",
    ],
    "declarer": 2,
    "play": "G7 GA G8 GU SA S9 HA EA HU H9 EO HZ S7 E8 EZ HK HO S8 GO H7",
    "seat": 1,
}
ENDING = {
    "ask": "open-ending",
    "contract": "solo-H",
    "hands": [
        "EO GO HO SO EU GU GA G7",
        "HU HA EA EK E9 E8 GZ G8",
        "SU HZ HK EZ E7 GK SA S7",
        "H9 H8 H7 G9 SZ SK S9 S8",
    ],
    "declarer": 0,
    "play": "EO HU SU H7 GO HA HK H8 HO E8 HZ H9 SO E9 E7 S8 EU EK S7 S9",
}


def cards(codes):
    return Answer(cards=parse_cards(codes))


def said(question, *statements):
    return " ".join(map(wordings(question)[0].say, statements))


@pytest.mark.parametrize(
    ("deal", "asked", "answer", "chain"),
    [
        (RAN_AWAY, {"ask": "who-holds", "card": "EA"}, Answer("seat-0"), "caller void so-with"),
        (
            THREE_VOIDS,
            {"ask": "must-hold", "who": 3},
            cards("EK SZ SK"),
            "void-in-trumps void-disguised fills",
        ),
        (
            THREE_VOIDS,
            {"ask": "sure-voids", "suit": "trump"},
            Answer("seat-3"),
            "void-in-trumps still-out",
        ),
    ],
)
def test_a_deduction_and_its_chain(deal, asked, answer, chain):
    question = parse({**deal, **asked})
    assert question.solution == answer
    assert [each.id for each in question.chain()] == chain.split()
    assert question.answer_in(Deals(question.view, question.clues.sizes)) == answer


def test_a_card_that_may_be_elsewhere_is_no_deduction():
    with pytest.raises(ValidationError, match="nothing-follows"):
        parse({**THREE_VOIDS, "ask": "who-holds", "card": "SO"})


def test_a_wrong_card_is_told_apart_from_an_impossible_one():
    question = parse({**THREE_VOIDS, "ask": "must-hold", "who": 3})
    reply = said(question, question.judge(cards("GZ")).reply)
    assert "Resi cannot hold the Gras ten" in reply and "only looks like following" in reply
    assert "not all" in said(question, question.judge(cards("EK")).reply)


def test_an_ending_is_played_out_and_a_wrong_card_is_refuted(folder):
    question = folder.read().puzzles[folder.mined["open"].id].question
    wrong, work = Answer(cards=question.root.losers[:1]), start(question)
    work, judgement = step(question, work, wrong)
    refuted = question.refutation((), wrong)
    assert not judgement.correct and refuted.end.is_over
    assert refuted.end.played[len(question.play)] == wrong.cards[0]
    assert question.goal.points(refuted.end) < question.goal.need
    work = step(question, work, question.model_answer).work
    assert not work.is_done
    while not work.is_done:
        work = step(question, work, Answer(command=Tool.REVEAL)).work
    assert question.node_after(work.answers).points >= question.goal.need


def test_an_ending_that_cannot_be_lost_is_refused():
    with pytest.raises(ValidationError, match="nothing-to-find"):
        parse({**ENDING, "target": 61})


def test_the_true_layout_does_not_decide_a_hidden_card(folder):
    question = folder.read().puzzles[folder.mined["hidden"].id].question
    belief = question.assessment.belief
    others = (belief.deal(number).setup.hands for number in range(len(belief.weights)))
    hands = next(it for it in others if list(map(set, it)) != list(map(set, question.hands)))
    assert question.changed(hands=hands).fresh_proof() == question.fresh_proof()


def test_a_hidden_card_needs_no_coach_but_uses_one_that_is_ready(folder, monkeypatch):
    question = folder.read().puzzles[folder.mined["hidden"].id].question
    wrong = question.answer_for(question.rival)
    with monkeypatch.context() as patch:
        patch.setattr(hidden_moves, "is_ready", lambda: False)
        assert question.refutation((), wrong) is None
        assert "starting up" in said(question, *question.idea(()))
        patch.setattr(proved, "has_failed", lambda: True)
        assert "could not start" in said(question, *question.idea(()))
        assert not question.judge(wrong).correct and "assessment" not in vars(question)
    load_kernels()
    assert question.refutation((), wrong).start.view(question.learner).hand == question.view.hand
    assert "starting up" not in said(question, *question.idea(()))

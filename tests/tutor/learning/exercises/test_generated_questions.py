"""Seeded random questions of every kind: all can be answered, and every sentence is worded."""

from random import Random

import pytest

from schafkopf_tutor.learning.exercises.check import likely_answers, question_faults, wordings
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.situation import Setting

KINDS = (
    *("points", "trumps", "order", "highest-trump", "trick-winner", "legal-cards", "play"),
    *("may-run-away", "callable-sows", "partner", "result", "runner-cards", "runners"),
    *("price", "payout"),
)
CALLING = ("callable-sows", "may-run-away", "partner")


def questions(kind, count=25):
    codes = ["sauspiel-G", "sauspiel-E"] + (
        ["solo-S", "wenz", "solo-H"] if kind not in CALLING else []
    )
    settings = [Setting(contract=code) for code in codes]
    settings += [Setting(rules=rules, contract="sauspiel-S") for rules in ("kurz", "wirtshaus")]
    rng = Random(kind)
    return [deal_question(kind, settings, None, rng) for _ in range(count)]


@pytest.mark.parametrize("kind", KINDS)
def test_dealt_questions_are_sound_and_can_be_stored(kind):
    for question in questions(kind):
        assert list(question_faults(question)) == [], question.written()
        assert parse_question(question.written()).fingerprint == question.fingerprint


@pytest.mark.parametrize("kind", KINDS)
def test_an_open_question_shows_no_mark_and_replies_to_every_wrong_answer(kind):
    for question in questions(kind, 6):
        scene = question.scene(wordings(question)[0])
        answerable = [face for row in scene.rows if row.id for face in row.cards]
        assert not any(item.mark for item in (*answerable, *scene.choices))
        assert not any(face.note for row in scene.rows for face in row.cards)
        assert not scene.messages
        for answer in likely_answers(question, scene):
            judgement = question.judge(answer)
            assert judgement.correct == (judgement.reply is None)


@pytest.mark.parametrize("kind", ["trumps", "order", "highest-trump", "trick-winner"])
def test_trumps_are_not_marked_where_they_are_the_question(kind):
    for question in questions(kind, 10):
        (row,) = question.scene(wordings(question)[0]).rows
        assert not any(face.trump for face in row.cards)
        if kind != "trick-winner":
            assert tuple(face.card for face in row.cards) != question.game.order.sort(question.held)


@pytest.mark.parametrize("kind", ["points", "price"])
def test_the_place_of_the_right_figure_is_no_clue(kind):
    places = [list(q.choices()).index(q.solution.choice) for q in questions(kind, 60)]
    assert max(map(places.count, places)) < len(places) * 0.4


def test_the_partner_is_not_tagged_before_the_answer():
    for question in questions("partner", 15):
        players = question.scene(wordings(question)[0]).felt.players
        assert [tag.text for player in players for tag in player.tags] == ["Declarer"]

"""Hint steps, "why not?", its example, the guard and the panel."""

from random import Random

import pytest

from schafkopf.cards import parse_card, spell
from schafkopf.coach.warming import load_kernels
from schafkopf.text.wording import Wording
from schafkopf_tutor.play.coaching import Coaching, Step
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.recap import what_is_known
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.progress.games import Games
from schafkopf_tutor.scene import Answer
from schafkopf_tutor.searching import POOL
from schafkopf_tutor.words import CATALOGUE, seat_names
from tests.support.positions import tout_on_lead

WORDS = Wording(names=seat_names(4, 0), me=0, catalogue=CATALOGUE)
BLUNDER = Answer(cards=(parse_card("H7"),))


@pytest.fixture
def session(database, learner, now, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.play.coaching.is_ready", lambda: True)
    sitting = Sitting.start(Plan(mode="practice", preset="schafkopf"), tout_on_lead())
    return Session.begin(Games(database, learner), sitting, lambda: now)


def press(session, *choices):
    for choice in choices:
        session.answer(Answer(choice=choice), Random(0))
    return session.take_scenes(WORDS, "normal")


def hinted(scene):
    return [face.card for face in scene.rows[0].cards if face.mark == "hint"]


def test_a_hint_opens_in_three_steps(session):
    (think,) = press(session, "hint")[-1:]
    assert think.messages[0].title == "Think about this:"
    assert not hinted(think)

    (move,) = press(session, "hint")
    (card,) = hinted(move)
    assert card != BLUNDER.cards[0]
    assert WORDS.label(card) in move.messages[0].text
    assert not move.sheets

    (options,) = press(session, "hint")
    lines = options.sheets[0].lines
    assert len(lines) == 8
    assert lines[0][0] == f"★ {WORDS.label(card)}"
    assert lines[-1][:2] == ("Herz seven", "0%")
    assert "hint" not in [tool.id for tool in options.tools]


def test_why_not_shows_a_deal_that_goes_wrong_and_changes_nothing(session):
    deal = session.sitting.deal
    assert press(session, "hint", "hint", "hint", "why-not H7")[-1].messages[0].tool.id == "example"
    (example,) = press(session, "example")
    assert "loses" not in example.messages[1].text
    assert "lose the Tout" in example.messages[0].text
    assert all(face.card for player in example.felt.players for face in player.cards)
    assert len(press(session, "wrong-line")) == 32 + 1
    assert press(session, "close-example")[-1].sheets
    assert session.sitting.deal == deal


def test_the_guard_holds_back_only_a_blunder_until_the_learner_insists(session):
    session.answer(BLUNDER, Random(0), guard=True)
    assert [choice.id for choice in press(session)[-1].choices] == ["think-again", "hint", "anyway"]
    assert not press(session, "think-again")[-1].choices
    assert not session.sitting.deal.played

    session.answer(BLUNDER, Random(0), guard=True)
    press(session, "anyway")
    assert session.sitting.deal.played[0] == BLUNDER.cards[0]
    assert session.sitting.current.help == {"guard"}

    press(session, "undo")
    session.answer(Answer(cards=(parse_card("EO"),)), Random(0), guard=True)
    assert spell(session.sitting.deal.played[:1]) == "EO"


def test_until_the_search_is_ready_the_hint_is_a_rule_of_thumb(session, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.play.coaching.is_ready", lambda: False)
    scene = press(session, "hint")[-1]
    assert hinted(scene)
    assert "still warming up" in scene.messages[0].text


def test_a_hint_says_that_the_coach_has_failed(session, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.play.coaching.is_ready", lambda: False)
    monkeypatch.setattr("schafkopf_tutor.play.coaching.has_failed", lambda: True)
    assert press(session, "hint")[-1].messages[0].text.endswith("the coach could not start.)")


def test_the_panel_lists_the_unseen_trumps(session):
    out = what_is_known(session.sitting.view, WORDS).rows[0]
    assert spell(face.card for face in out.cards) == "SU HA HZ HK H9 H8"


def test_a_coach_who_had_to_wait_takes_fewer_samples_and_says_so(monkeypatch):
    load_kernels()
    view, words = tout_on_lead().view(0), Wording(catalogue=CATALOGUE)
    calm = Coaching.of(view).at(Step.MOVE)
    monkeypatch.setattr(POOL, "busy", 1000)
    hurried = Coaching.of(view).at(Step.MOVE)
    assert hurried.assessment.samples < calm.assessment.samples / 2
    assert ["busy" in it.messages(words)[0].quote for it in (calm, hurried)] == [False, True]

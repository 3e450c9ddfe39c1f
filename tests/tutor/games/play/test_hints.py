"""Hint steps, "why not?", its example, the guard and the panel."""

from random import Random

import pytest

from schafkopf.cards import parse_card, spell
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.actions import Play
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button, WhyNot
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.plan import Plan
from schafkopf_tutor.games.play.recap import what_is_known
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.search_pool import POOL
from schafkopf_tutor.store.games import Games
from tests.support.positions import tout_on_lead

WORDS = Wording(names=seat_names(4, 0), me=0, catalogue=CATALOGUE)
BLUNDER = Answer(cards=(parse_card("H7"),))


@pytest.fixture
def controller(database, learner, now, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: True)
    sitting = Sitting.start(Plan(mode="practice", preset="schafkopf"), tout_on_lead())
    return Controller.begin(Games(database, learner), sitting, lambda: now)


def press(controller, *commands):
    for command in commands:
        controller.answer(Answer(command=command), Random(0))
    return controller.take_scenes(WORDS, "normal")


def hinted(scene):
    return [face.card for face in scene.rows[0].cards if face.mark == "hint"]


def test_a_hint_opens_in_three_steps(controller):
    (think,) = press(controller, Button.HINT)[-1:]
    assert think.messages[0].title == "Think about this:"
    assert not hinted(think)

    (move,) = press(controller, Button.HINT)
    (card,) = hinted(move)
    assert card != BLUNDER.cards[0]
    assert WORDS.label(card) in move.messages[0].text
    assert not move.sheets

    (options,) = press(controller, Button.HINT)
    lines = options.sheets[0].lines
    assert len(lines) == 8
    assert lines[0][0] == f"★ {WORDS.label(card)}"
    assert lines[-1][:2] == ("Herz seven", "0%")
    assert "hint" not in [tool.id for tool in options.tools]


def test_why_not_shows_a_deal_that_goes_wrong_and_changes_nothing(controller):
    deal = controller.sitting.deal
    assert (
        press(controller, *[Button.HINT] * 3, WhyNot(Play(parse_card("H7"))))[-1]
        .messages[0]
        .tool.id
        == "example"
    )
    (example,) = press(controller, Button.EXAMPLE)
    assert "loses" not in example.messages[1].text
    assert "lose the Tout" in example.messages[0].text
    assert all(face.card for player in example.felt.players for face in player.cards)
    assert len(press(controller, Button.WRONG_LINE)) == 32 + 1
    assert press(controller, Button.CLOSE_EXAMPLE)[-1].sheets
    assert controller.sitting.deal == deal


def test_the_guard_holds_back_only_a_blunder_until_the_learner_insists(controller):
    controller.answer(BLUNDER, Random(0), guard=True)
    assert [choice.id for choice in press(controller)[-1].choices] == [
        "think-again",
        "hint",
        "anyway",
    ]
    assert not press(controller, Button.THINK_AGAIN)[-1].choices
    assert not controller.sitting.deal.played

    controller.answer(BLUNDER, Random(0), guard=True)
    press(controller, Button.ANYWAY)
    assert controller.sitting.deal.played[0] == BLUNDER.cards[0]
    assert controller.sitting.current.help == {"guard"}

    press(controller, Button.UNDO)
    controller.answer(Answer(cards=(parse_card("EO"),)), Random(0), guard=True)
    assert spell(controller.sitting.deal.played[:1]) == "EO"


def test_until_the_search_is_ready_the_hint_is_a_rule_of_thumb(controller, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: False)
    scene = press(controller, Button.HINT)[-1]
    assert hinted(scene)
    assert "still warming up" in scene.messages[0].text


def test_a_hint_says_that_the_coach_has_failed(controller, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: False)
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.has_failed", lambda: True)
    assert (
        press(controller, Button.HINT)[-1].messages[0].text.endswith("the coach could not start.)")
    )


def test_the_panel_lists_the_unseen_trumps(controller):
    out = what_is_known(controller.sitting.view, WORDS).rows[0]
    assert spell(face.card for face in out.cards) == "SU HA HZ HK H9 H8"


def test_a_coach_who_had_to_wait_takes_fewer_samples_and_says_so(monkeypatch):
    load_kernels()
    view, words = tout_on_lead().view(0), Wording(catalogue=CATALOGUE)
    calm = HintState.of(view).at(Step.MOVE)
    monkeypatch.setattr(POOL, "busy", 1000)
    hurried = HintState.of(view).at(Step.MOVE)
    assert hurried.assessment.samples < calm.assessment.samples / 2
    assert ["busy" in it.messages(words)[0].quote for it in (calm, hurried)] == [False, True]

"""Hint steps, "why not?", its example, the guard and the panel."""

from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import parse_card, spell
from schafkopf.coach import assess
from schafkopf.coach.explain import layout_against
from schafkopf.coach.explain.layouts import Holding
from schafkopf.rules.actions import Play
from schafkopf.rules.order import TRUMP
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.aims import plan_messages
from schafkopf_tutor.games.play.commands import Button, WhyNot
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.layout import layout_rows
from schafkopf_tutor.games.play.recap import what_is_known
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.shared.search_pool import assessed
from schafkopf_tutor.store.games import Games
from tests.support.games import deal_of
from tests.support.positions import tout_on_lead

WORDS = Wording(names=seat_names(4, 0), me=0, catalogue=CATALOGUE)
BLUNDER = Answer(cards=(parse_card("H7"),))


@pytest.fixture
def controller(database, learner, now, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: True)
    sitting = Sitting.start(Agreement(mode="practice", preset="schafkopf"), tout_on_lead())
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


def test_hint_guard_and_panel_share_one_search_with_the_default_effort(controller, monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.recap.is_ready", lambda: True)
    view = controller.sitting.view
    assessed.cache_clear()
    controller.answer(BLUNDER, Random(0), guard=True)
    press(controller, Button.ANYWAY, Button.UNDO, Button.HINT)
    what_is_known(view, WORDS)
    assert assessed.cache_info().misses == 1
    assert HintState.of(view).assessment == assess(view)


def test_why_not_draws_the_trick_in_which_the_card_goes_wrong(controller):
    scene = press(controller, *[Button.HINT] * 3, WhyNot(Play(parse_card("H7"))))[-1]
    trick = scene.messages[0].rows[-1]
    assert [face.mark for face in trick.cards].count("winner") == 1
    assert trick.cards[0].card == parse_card("H7") and trick.cards[0].mark is None


def test_what_a_layout_supposes_of_one_player_stands_in_one_row(controller):
    view, ace = controller.sitting.view, parse_card("GA")
    layout = layout_against(assessed(view), *BLUNDER.cards)
    holdings = (Holding(1, (), TRUMP), Holding(2, (), ace.suit), Holding(1, (ace,), None))
    first, second, _ = layout_rows(view, layout._replace(holdings=holdings), WORDS)
    assert first.label == "If Sepp has no trump, and holds"
    assert [face.card for face in first.cards] == [ace]
    assert (second.label, second.cards) == ("If Resi has no Gras", ())


def titles(scene):
    return [message.title for message in scene.messages if message.tone == "plan"]


def test_the_plan_comes_at_the_first_card_and_later_only_with_a_hint(controller):
    first = press(controller)[-1]
    assert titles(first) == ["Your plan:"]
    assert first.messages[0].text.startswith("You need every trick")
    controller.answer(Answer(cards=(parse_card("EO"),)), Random(0))
    assert titles(press(controller)[-1]) == []
    assert titles(press(controller, Button.HINT)[-1]) == ["Your plan:"]


def test_a_hinted_move_repeats_only_the_aim_of_a_known_plan(controller):
    controller.answer(Answer(cards=(parse_card("EO"),)), Random(0))
    thought, hinted = (
        next(it.text for it in press(controller, Button.HINT)[-1].messages if it.tone == "plan")
        for _ in range(2)
    )
    aim, *rest = thought.splitlines()
    assert rest and hinted == aim


def test_the_table_leaves_out_of_the_plan_what_the_hint_goes_against():
    hands = ["EO GO EU HA H9 G7 SA S7", "HO GU H8 GA G8 EZ S8 S9", "SO H7 GZ GK G9 EA E7 SK"]
    hands.append("HU SU HZ HK EK E9 E8 SZ")
    view = deal_of(hands=hands, contract="sauspiel-G", declarer=0, play="EO H8 H7 HK").view(0)
    found = replace(assess(view, effort=0.1), action=Play(parse_card("SA")))
    unasked, hinted = (
        plan_messages(HintState(view, found, step), [], WORDS)[0].text
        for step in (Step.NONE, Step.MOVE)
    )
    assert "lead trumps" in unasked and "lead trumps" not in hinted


def test_a_changed_plan_comes_unasked(controller):
    controller.answer(BLUNDER, Random(0))
    scene = press(controller)[-1]
    assert titles(scene) == ["New plan:"]
    assert scene.messages[0].text.startswith("The game is lost.")


def test_an_exam_shows_no_plan(database, learner, now):
    sitting = Sitting.start(Agreement(mode="exam", preset="schafkopf"), tout_on_lead())
    assert (
        press(Controller.begin(Games(database, learner), sitting, lambda: now))[-1].messages == ()
    )

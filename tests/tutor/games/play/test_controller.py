"""Play as the page does it: scenes go out, answers come in, and each step is saved."""

import json
from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import parse_card
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import PRESETS, changed_options
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.recap import dealt_hands, real_reasons
from schafkopf_tutor.games.play.scenes import SittingScenes
from schafkopf_tutor.games.play.sitting import Sitting, empty_match, start_match
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.ui.felt.payload import payload
from tests.support.games import deal_of
from tests.support.playouts import random_rules, random_stages, reshuffled, unseen_cards

HANDS = [
    "GK G7 EA EZ EK E9 E8 E7",
    "EO GO HO SO HA HZ GZ S7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]


def scenes_of(sitting, language="en"):
    rules, seat = sitting.agreement.rules, sitting.seat
    names = seat_names(rules.seats, seat)
    return SittingScenes(
        sitting, Wording(language, rules.pattern, rules.family, names, seat, CATALOGUE)
    )


def scene_of(controller, language="en"):
    return controller.take_scenes(scenes_of(controller.sitting, language).words, "normal")[-1]


def follow_hint(controller, rng):
    controller.keep_hint_open()
    scene = scene_of(controller, rng.choice(["en", "de"]))
    hinted = [choice.answer for choice in scene.choices if choice.mark == "hint"]
    cards = tuple(face.card for face in scene.rows[0].cards if face.mark == "hint")
    controller.answer(hinted[0] if hinted else Answer(cards=cards), rng)


@pytest.fixture(autouse=True)
def search_is_warming_up(monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: False)


@pytest.fixture
def begin(games, now):
    return lambda sitting: Controller.begin(games, sitting, lambda: now)


@pytest.fixture
def sow_holder(begin):
    """The learner holds the called Gras sow, and Gras has been led."""
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=1, play="GK GZ")
    return begin(Sitting.start(Agreement(mode="practice", preset="schafkopf", seat=2), deal))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_match_can_be_played_by_its_hints_and_resumed(begin, games, now, preset):
    rng = Random(preset)
    controller = begin(start_match(Agreement(mode="match", preset=preset), rng))
    seeds = set()
    while not controller.sitting.match.is_over:
        if controller.sitting.deal.is_over:
            own = controller.sitting.deal.bill.payout[controller.sitting.seat]
            outcome = scene_of(controller).felt.outcome
            assert (outcome and outcome.title) == ("Won" if own > 0 else "Lost" if own else None)
            controller.answer(Answer(command=Button.NEXT), rng)
        else:
            follow_hint(controller, rng)
        if controller.sitting.deal.is_over:
            seeds.add(controller.sitting.deal.setup.seed)
        if rng.random() < 0.05:
            assert (
                Controller.resume(games, controller.id, lambda: now).sitting == controller.sitting
            )
    match, scene = controller.sitting.match, scene_of(controller)
    assert match.games_played >= match.rules.match_length
    assert len(seeds) == len(match.bills)
    assert "the match" in scene.prompt
    assert scene.felt.outcome.figure == scene.sheets[-1].total[1]
    assert (scene.felt.outcome.title == "Match won") == (match.totals[0] == max(match.totals))
    assert sum(int(total.replace("−", "-")) for total in scene.sheets[-1].total[1:]) == 0


def test_an_illegal_card_is_answered_with_its_rule_and_not_played(sow_holder):
    before = sow_holder.sitting
    sow_holder.answer(Answer(cards=(parse_card("G8"),)), Random(0))
    message = scene_of(sow_holder).messages[0]
    assert sow_holder.sitting == before
    assert message.tone == "bad"
    assert "Gras sow" in message.text


def test_undo_returns_to_the_learners_last_decision_but_not_into_the_set_up(sow_holder):
    before = sow_holder.sitting.deal
    assert not sow_holder.sitting.can_undo
    sow_holder.answer(Answer(cards=(parse_card("GA"),)), Random(0))
    sow_holder.answer(Answer(command=Button.UNDO), Random(0))
    assert sow_holder.sitting.deal == before
    assert sow_holder.sitting.current.help == {"undo"}


def ask_for_a_thought(controller):
    tools = (message.tool.answer for message in scene_of(controller).messages if message.tool)
    controller.answer(next(tools), Random(0))


def quotes_of(controller):
    return [message.quote for message in scene_of(controller).messages if message.quote]


def test_a_bots_thinking_is_shown_only_after_asking_and_then_counts_as_help(sow_holder, games):
    for code in ("GA", "EU"):
        sow_holder.answer(Answer(cards=(parse_card(code),)), Random(0))
    for button in (Button.NO_PEEK, Button.PEEK):
        ask_for_a_thought(sow_holder)
        offers = {it.tool.id: it.text for it in scene_of(sow_holder).messages if it.tool}
        assert "Xaver’s thoughts can give away cards" in offers["peek"]
        assert quotes_of(sow_holder) == []
        assert load_stored(games, DealKey(sow_holder.id, 0)).manner == "unaided"
        sow_holder.answer(Answer(command=button), Random(0))
    (quote,) = quotes_of(sow_holder)
    assert quote.startswith("Xaver thinks")
    assert load_stored(games, DealKey(sow_holder.id, 0)).manner == "helped"
    ask_for_a_thought(sow_holder)
    assert len(quotes_of(sow_holder)) == 2


@pytest.mark.parametrize(("preset", "asks"), [("schafkopf", False), ("sheepshead", True)])
def test_with_open_hands_only_the_blind_and_the_bury_are_left_to_give_away(begin, preset, asks):
    agreement = Agreement(mode="practice", preset=preset, seat=3, open_hands=True)
    controller = begin(start_match(agreement, Random(1)))
    ask_for_a_thought(controller)
    assert (quotes_of(controller) == []) == asks


def test_a_second_tab_cannot_overwrite_the_first(sow_holder, games, now):
    stale = Controller.resume(games, sow_holder.id, lambda: now)
    sow_holder.answer(Answer(cards=(parse_card("GA"),)), Random(0))
    for button in (Button.HINT, Button.UNDO):
        stale.answer(Answer(command=button), Random(0))
    assert Controller.resume(games, sow_holder.id, lambda: now).sitting == sow_holder.sitting
    assert stale.catch_up()
    assert stale.sitting == sow_holder.sitting


def test_a_hint_in_one_tab_costs_the_other_no_move(sow_holder, games, now):
    other = Controller.resume(games, sow_holder.id, lambda: now)
    other.answer(Answer(command=Button.HINT), Random(0))
    assert not sow_holder.catch_up()
    sow_holder.answer(Answer(cards=(parse_card("GA"),)), Random(0))
    saved = Controller.resume(games, sow_holder.id, lambda: now).sitting
    assert (len(saved.view.hand), saved.current.help) == (7, {"hint"})


def test_the_same_cards_again_leave_the_finished_deal_as_it_was(sow_holder, games, now):
    start, first = sow_holder.sitting.deal, sow_holder.id
    while not sow_holder.sitting.deal.is_over:
        follow_hint(sow_holder, Random(0))
    finished = sow_holder.sitting
    sow_holder.answer(Answer(command=Button.AGAIN), Random(0))
    assert Controller.resume(games, first, lambda: now).sitting == finished
    assert Controller.resume(games, sow_holder.id, lambda: now).sitting.deal == start


def test_the_table_names_itself(begin):
    agreement = Agreement(mode="match", preset="kurz", table_name="Friday")
    assert scene_of(begin(start_match(agreement, Random(0)))).banner[-1] == "Game 1 of 8 · Friday"


@pytest.mark.parametrize("preset", PRESETS)
def test_watching_shows_one_move_a_step_and_all_reasons_afterwards(begin, preset):
    agreement = Agreement(mode="practice", preset=preset, watch=True, open_hands=True)
    controller = begin(start_match(agreement, Random(3)))
    while not controller.sitting.deal.is_over:
        seen = len(controller.sitting.view.moves)
        assert scene_of(controller).choices[0].id == "step"
        controller.answer(Answer(command=Button.STEP), Random(0))
        assert len(controller.sitting.view.moves) == seen + 1 or controller.sitting.deal.is_over
    played, words = controller.sitting.current, scenes_of(controller.sitting).words
    quotes = [m.quote for _, scene in real_reasons(played, words) for m in scene.messages]
    assert len(quotes) == len(played.deal.moves)
    assert all(quotes)
    assert sum(len(row.cards) for row in dealt_hands(played.deal, words).rows) == len(
        agreement.rules.deck
    )


def sent_to_browser(agreement, deal):
    """With every move treated as a bot's, whose reason must not show either."""
    played = PlayedDeal(
        deal, (Statement("reason.secret", cards=deal.setup.hands),) * len(deal.moves)
    )
    scenes = scenes_of(Sitting(agreement, played, empty_match(agreement)))
    return payload([*scenes.lead_in(-1, "normal"), scenes.scene(TurnState())], scenes.words)


@pytest.mark.parametrize("preset", PRESETS)
def test_hidden_cards_change_nothing_that_the_browser_gets(preset):
    changed = 0
    for seed in range(10):
        rng = Random(seed)
        rules = random_rules(rng, preset)
        seat = rng.randrange(rules.seats)
        agreement = Agreement(
            mode="match", preset=preset, options=changed_options(rules), seat=seat
        )
        stages = [deal for deal in random_stages(rules, seed) if deal.to_move == seat]
        kontras = [deal for deal in stages if deal.phase is Phase.KONTRA]
        for deal in (*kontras[:1], *rng.sample(stages, min(2, len(stages)))):
            other = reshuffled(deal, seat, rng)
            changed += other.setup != replace(deal.setup, seed=other.setup.seed)
            sent = sent_to_browser(agreement, deal)
            assert json.dumps(sent) == json.dumps(sent_to_browser(agreement, other))
            assert not {c.code(rules.pattern) for c in unseen_cards(deal, seat)} & set(
                sent["cards"]
            )
    assert changed >= 10
